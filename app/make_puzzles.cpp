// Makes the shipped puzzles, but for the first steps and the openers, out of the coach's own games.

#include "coach/casual/tidiness.h"
#include "formats/position/position_text.h"
#include "formats/text.h"
#include "rules/options.h"
#include "storage/files.h"
#include "training/answers.h"
#include "training/mistakes.h"

#include <QCoreApplication>

#include <iostream>
#include <map>

namespace {
using namespace sf;
using Aim = Puzzle::Aim;

const std::function<bool()> never = [] { return false; };

/// Collects a few puzzles for each theme, rule set and grade.
class Shelves {
public:
    Shelves(QString folder, const Coach& coach) : m_folder(std::move(folder)), m_coach(coach) {}

    bool wants(const std::string& theme, Rules rules, int grade)
    {
        return m_counts[{theme, rules, grade}] < (theme == "Digs" || theme == "Spins" ? 3 : 5);
    }

    bool isFull(std::initializer_list<const char*> themes, Rules rules)
    {
        return std::ranges::none_of(themes, [&](const char* theme) {
            return wants(theme, rules, 1) || wants(theme, rules, 2) || wants(theme, rules, 3);
        });
    }

    /// Writes it, if there is room and the real rules let its answer be played. True if so.
    bool offer(Setup setup, Position position, const Puzzle& puzzle)
    {
        if (setup.rules == Rules::Modern) {
            setup.modern.goal = Goal::Sandbox; // Without gravity there is time to think.
            position.level = 1;
        }
        position.score = position.lines = 0;
        position.das.reset();
        setup = forPosition(setup, position.level);
        const GameState start = startGame(setup, position);
        const bool solvesItself = puzzle.pieces == 1 && start.memory.dropped(start.piece).cells() ==
                                                            puzzle.answer.front().cells;
        if (solvesItself || !wants(puzzle.theme, setup.rules, puzzle.grade) ||
            !buttonsFor(Game::fromPosition(setup, position).timeline(), puzzle.answer,
                        m_coach.settings().hand))
            return false;
        const int number = ++m_counts[{puzzle.theme, setup.rules, puzzle.grade}];
        const QString folder = m_folder + '/' + toQt(puzzle.theme).toLower().replace(u' ', u'-');
        makeFolder(folder);
        writeFile(folder + QString("/%1-%2-%3.txt")
                               .arg(puzzle.grade)
                               .arg(ruleSetOf(setup.rules).description().word)
                               .arg(number),
                  writePosition({.setup = setup, .position = position, .puzzle = puzzle}));
        return true;
    }

private:
    QString m_folder;
    const Coach& m_coach;
    std::map<std::tuple<std::string, Rules, int>, int> m_counts;
};

/// The states in which the coach chose. Now and then it plays badly, which makes boards like ours.
std::vector<GameState> sloppyGame(const Setup& setup, const Coach& coach, int piecesPerError)
{
    Random random{setup.seed};
    std::vector<GameState> states;
    for (GameState state = startGame(setup); !state.ended() && states.size() < 150;) {
        states.push_back(state);
        const Advice advice =
            coach.advise(state, {.count = random.below(piecesPerError) == 0 ? 6 : 1});
        if (advice.best.empty())
            break;
        for (const Buttons buttons : advice.best.back().buttons)
            step(state, buttons);
        while (!state.ended() &&
               (state.tally.pieces == states.back().tally.pieces || !isSteerable(state)))
            step(state, {});
    }
    return states;
}

/// The placement that is clearly best on that level, for a slow hand and for a fast one.
std::optional<Piece> clearlyBest(const GameState& state, int level, const Coach& coach)
{
    Position position = positionOf(state);
    position.level = level;
    position.lines = 0;
    const GameState start = startGame(forPosition(state.setup, level), position);
    std::optional<Piece> best;
    for (const int hertz : {10, 20}) {
        const Advice advice = coach.withHand({hertz}).advise(start, {.count = 3});
        if (leadOfBest(advice, start) < 1.8 ||
            (best && best != advice.best.front().placement.piece))
            return std::nullopt;
        best = advice.best.front().placement.piece;
    }
    return best;
}

bool offerClassic(const GameState& state, const Coach& coach, Shelves& shelves)
{
    const Advice advice = coach.advise(state);
    if (state.tally.stack.height < 5 || state.tally.stack.height > 13 || advice.best.empty())
        return false;
    const Piece best = advice.best.front().placement.piece;
    BitBoard after(state.memory);
    const int cleared = after.place(best);
    const Manoeuvre manoeuvre = manoeuvreOf(state.memory, best);
    const int holes = state.tally.stack.holes;
    const bool burns = cleared > 0 && cleared < 4 && manoeuvre == Manoeuvre::Drop;
    Puzzle puzzle{.answer = {{best.type, best.cells()}}};
    if (manoeuvre == Manoeuvre::Spin && cleared > 0)
        puzzle = {Aim::Spin, cleared, 1, puzzle.answer, "Spins"};
    else if (manoeuvre == Manoeuvre::Tuck && after.holes() < holes)
        puzzle.theme = "Tucks";
    else if (burns && after.holes() < holes)
        puzzle.theme = "Digs";
    else if (burns && holes == 0 && after.holes() == 0 && state.memory[{9, 19}] == emptyCell)
        puzzle.theme = "Burns"; // The well is open, and the piece goes into it all the same.
    else
        return false;

    // An answer is harder to see on a taller stack, or where other places look tidier.
    const auto rivals =
        std::ranges::count_if(Choices(state, 4).placements(), [&](const Placement& other) {
            BitBoard board(state.memory);
            board.place(other.piece);
            return tidiness(board) > tidiness(after) - 10;
        });
    const int height = state.tally.stack.height;
    puzzle.grade = puzzle.theme == "Burns" ? std::clamp((height - 6) / 2, 1, 3)
                                           : 1 + (rivals > 2 ? 1 : 0) + (height >= 9 ? 1 : 0);
    Position position = positionOf(state);
    // On a slow level there is seldom a need to burn.
    position.level = puzzle.theme == "Burns" ? 18 : std::array{5, 9, 13}[puzzle.grade - 1];
    const auto isClear = [&](int level) { return clearlyBest(state, level, coach) == best; };
    return shelves.wants(puzzle.theme, Rules::Classic, puzzle.grade) &&
           (puzzle.aim == Aim::Spin || (isClear(18) && isClear(position.level))) &&
           shelves.offer(state.setup, position, puzzle);
}

/// Offers a goal that takes all of its pieces, and has few answers.
bool offerIfTight(const GameState& state, Puzzle puzzle, Shelves& shelves)
{
    const Position position = positionOf(state);
    if (!shelves.wants(puzzle.theme, Rules::Modern, puzzle.grade))
        return false;
    AnswerSearch search(state.setup, position, puzzle, never);
    const std::vector<Answer> answers = search.find(5);
    if (answers.empty() || answers.size() > 4 || search.gaveUp() ||
        std::ranges::any_of(
            answers, [&](const Answer& answer) { return std::ssize(answer) < puzzle.pieces; }))
        return false;
    puzzle.answer = answers.front();
    const bool isTSpin = puzzle.aim == Aim::Spin && puzzle.answer.back().type == Tetromino::T;
    return !isTSpin && shelves.offer(state.setup, position, puzzle);
}

bool offerModern(const GameState& state, Shelves& shelves)
{
    if (state.tally.stack.height < 4 || state.tally.stack.height > 12)
        return false;
    for (int grade = Puzzle::hardestGrade; grade >= 1; --grade) {
        const bool offered =
            state.setup.modern.goal == Goal::Dig
                ? offerIfTight(state, {Aim::Spin, 2, grade, {}, "Spins", grade}, shelves) ||
                      offerIfTight(state, {Aim::Lines, grade + 2, grade + 1, {}, "Digs", grade},
                                   shelves)
                : offerIfTight(state, {Aim::TSpin, 3, grade, {}, "T-spins", grade}, shelves) ||
                      offerIfTight(state, {Aim::TSpin, 2, grade, {}, "T-spins", grade}, shelves);
        if (offered)
            return true;
    }
    return false;
}

/// The last few pieces of a perfect clear from an empty board.
void offerPerfectClear(std::uint64_t seed, const Coach& coach, Shelves& shelves)
{
    const int grade = 1 + static_cast<int>(seed % Puzzle::hardestGrade);
    Puzzle puzzle{Aim::PerfectClear, 0, 10, {}, "Perfect clears", grade};
    const Setup setup = openEndedModern();
    Random random{seed};
    const Position empty = fitted({.queue = Pattern::parse("*p7,*p7,*p7").deal(random)}, setup);
    std::optional<Answer> answer = answerTo(setup, empty, puzzle, coach, never);
    if (!answer || answer->size() < 10)
        return;
    puzzle.pieces = grade + 1;
    answer->resize(10 - puzzle.pieces);
    Timeline timeline = Game::fromPosition(setup, empty).timeline();
    for (const Buttons buttons : buttonsFor(timeline, *answer, {}).value_or(std::vector<Buttons>()))
        timeline.append(buttons);
    timeline.append({});
    const Position position = positionOf(timeline.lastState());
    puzzle.answer = answerTo(setup, position, puzzle, coach, never).value_or(Answer());
    if (std::ssize(puzzle.answer) == puzzle.pieces)
        shelves.offer(setup, position, puzzle);
}

/// Offers the positions of game after game, but none that is close behind one that was taken.
void mine(Setup setup, std::initializer_list<const char*> themes, const Coach& coach,
          Shelves& shelves)
{
    for (setup.seed = 3'000'000; !shelves.isFull(themes, setup.rules); ++setup.seed) {
        const std::vector<GameState> states = sloppyGame(
            setup, coach,
            setup.modern.goal == Goal::Sandbox || setup.drills.has(Drill::Drought) ? 40 : 6);
        for (std::size_t index = 15; index < states.size(); ++index)
            if (setup.rules == Rules::Classic ? offerClassic(states[index], coach, shelves)
                                              : offerModern(states[index], shelves))
                index += 12;
    }
    std::cout << *themes.begin() << " and the like are done" << std::endl;
}
} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "usage: stackframe-puzzles FOLDER\n";
        return 2;
    }
    try {
        const Coach coach;
        Shelves shelves(QCoreApplication::arguments()[1], coach);
        for (std::uint64_t seed = 1; !shelves.isFull({"Perfect clears"}, Rules::Modern); ++seed)
            offerPerfectClear(seed, coach, shelves);
        mine({.rules = Rules::Modern, .level = 1, .modern = {.goal = Goal::Sandbox}}, {"T-spins"},
             coach, shelves);
        mine({.rules = Rules::Modern,
              .level = 1,
              .modern = {.goal = Goal::Dig, .digLength = DigLength::Hundred}},
             {"Digs", "Spins"}, coach, shelves);
        mine({.level = 18, .drills = Drill::Drought, .classic = {.dealer = Dealer::Benchmark}},
             {"Burns"}, coach, shelves);
        mine({.level = 18, .classic = {.dealer = Dealer::Benchmark}}, {"Tucks", "Spins", "Digs"},
             coach, shelves);
        return 0;
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
