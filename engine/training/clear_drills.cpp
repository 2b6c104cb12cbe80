#include "training/clear_drills.h"

#include "coach/perfect/cover.h"
#include "formats/text.h"
#include "review/words.h"
#include "rules/presets.h"
#include "training/practices.h"

namespace sf {
namespace {
Exercise clearOfFourRows(const Setup& setup, Position position, Random random)
{
    constexpr int piecesOfAClear = 10;
    // The queue always ends with a whole bag, so its length tells how far the first bag has got.
    while (position.queue.size() < std::size_t{3} * tetrominoCount)
        std::ranges::copy(Pattern::parse("*p7").deal(random), std::back_inserter(position.queue));
    const auto known = position.queue.size() + (position.current != Tetromino::None ? 1 : 0) +
                       (position.hold != Tetromino::None ? 1 : 0);
    const auto left = static_cast<int>((known - 1) % tetrominoCount) + 1;
    constexpr std::array<int, tetrominoCount> placeByLeft{3, 5, 7, 2, 4, 6, 1};
    return {
        .scene = {.setup = setup,
                  .position = position,
                  .title = QObject::tr("Clear %1 of the cycle of seven, with %2 left of the bag")
                               .arg(placeByLeft.at(left - 1))
                               .arg(left),
                  .puzzle = Puzzle{.aim = Puzzle::Aim::PerfectClear, .pieces = piecesOfAClear}},
        .practice = &practiceNamed("endless-clears")};
}
} // namespace

PuzzleSet drillOfSolutions(const Scene& setUp, const perfect::Paths& paths,
                           std::span<const int> solutions, Random random)
{
    constexpr int queuesOfEach = 4;
    PuzzleSet set{QObject::tr("Solutions")};
    for (int number = 1; const int index : solutions) {
        const perfect::Solution& solution = paths.solutions[index];
        Exercise exercise{.practice = &practiceNamed("solutions"),
                          .answerName =
                              QObject::tr("solution %1 of %2").arg(number++).arg(solutions.size())};
        for (int deal = 0; deal < queuesOfEach; ++deal) {
            Scene& board = exercise.boards.emplace_back(Scene{
                .setup = setUp.setup, .position = {.board = setUp.position.board, .level = 1}});
            board.setup.modern.goal = Goal::Sandbox;
            const Queue queue =
                paths.queues[solution
                                 .serves[random.below(static_cast<int>(solution.serves.size()))]];
            board.position.hold = queue[0] == setUp.position.hold ? queue[0] : Tetromino::None;
            for (int place = board.position.hold == Tetromino::None ? 0 : 1; place < queue.size();
                 ++place)
                board.position.queue.push_back(queue[place]);
            board.puzzle = {.aim = Puzzle::Aim::PerfectClear,
                            .pieces = static_cast<int>(solution.pieces.size()),
                            .answer = solution.pieces};
        }
        exercise.scene = exercise.boards.front();
        set.exercises.push_back(exercise);
    }
    shuffleBy(set.exercises, [&](int bound) { return random.below(bound); });
    return set;
}

Exercise firstOfEndlessClears(Random random)
{
    return clearOfFourRows(sandboxGame(), {.board = Memory(srs::boardSize), .level = 1}, random);
}

Exercise nextOfEndlessClears(const Timeline& timeline, Random random)
{
    return clearOfFourRows(timeline.setup(), positionAt(timeline, timeline.last()), random);
}

QString oddsOf(const Scene& scene, const std::function<bool()>& isCancelled)
{
    const Puzzle puzzle = scene.puzzle.value_or(Puzzle());
    if (scene.pattern.isEmpty() || scene.pattern.contains(u';') || !traitsOf(scene.setup).hasKicks)
        return {};
    QString text = scene.pattern;
    for (const Tetromino type : {scene.position.current, scene.position.hold})
        if (type != Tetromino::None)
            text.prepend(QString(letterOf(type)) + u',');
    const auto goesOn = [&](int, int) { return !isCancelled(); };
    const perfect::Terms terms{scene.setup.modern.rules};
    std::optional<double> share;
    QStringList pastTheLimits;
    tolerate(pastTheLimits, [&] {
        const Pattern pattern = Pattern::parse(text.toStdString());
        const Stack stack = Stack::of(scene.position.board);
        if (puzzle.aim == Puzzle::Aim::PerfectClear) {
            if (const auto chance = perfect::chanceOf(
                    {stack, (stack.cellCount() + 4 * puzzle.pieces) / srs::columns}, pattern,
                    goesOn, terms))
                share =
                    static_cast<double>(chance->successes()) / static_cast<double>(chance->total);
        } else if (puzzle.aim == Puzzle::Aim::Build && !puzzle.answer.empty()) {
            const std::array builds{perfect::Build::of(scene.position.board, puzzle.answer)};
            if (const auto cover = perfect::coverOf(
                    builds, pattern, terms,
                    puzzle.lines > 0 ? perfect::Need::AnyTSpin : perfect::Need::Nothing, goesOn))
                share = 1.0 * cover->any / cover->total;
        }
    });
    return share ? QObject::tr("%1 of queues allow it").arg(formatPercent(*share)) : QString();
}
} // namespace sf
