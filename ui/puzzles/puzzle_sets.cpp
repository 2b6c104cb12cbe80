#include "puzzles/puzzle_sets.h"

#include "formats/text.h"
#include "storage/files.h"
#include "theme/texts.h"

#include <QDir>

namespace sf {
namespace {
constexpr std::array themeFolders{"first-steps", "tucks",   "spins",          "burns",
                                  "digs",        "t-spins", "perfect-clears", "openers"};

std::vector<PuzzleSet> shippedPuzzles(Library* library)
{
    const auto records =
        library != nullptr ? library->puzzles().shipped() : std::vector<StoredPuzzle>();
    std::vector<PuzzleSet> sets;
    for (const char* folder : themeFolders) {
        PuzzleSet& set = sets.emplace_back();
        for (const QFileInfo& file :
             QDir(QString(":/puzzles/") + folder).entryInfoList(QDir::Files, QDir::Name)) {
            Exercise& exercise = set.exercises.emplace_back(
                Exercise{readStoredPosition(readFile(file.filePath())), file.filePath()});
            set.title = toQt(exercise.scene.puzzle->theme);
            if (exercise.scene.title.isEmpty())
                exercise.scene.title = QString("%1 %2").arg(set.title).arg(set.exercises.size());
            if (const auto record = std::ranges::find(records, exercise.name, &StoredPuzzle::name);
                record != records.end()) {
                exercise.schedule = record->schedule;
                exercise.solved = record->solved;
            }
        }
    }
    return sets;
}

Exercise exerciseOf(const StoredPuzzle& own)
{
    Scene scene = own.scene.value_or(Scene{.puzzle = Puzzle()});
    // The coach is asked afresh, so that the answer is always the same as its hint.
    scene.puzzle->answer.clear();
    return {scene, own.name, {}, own.schedule, own.solved, own.hand};
}

PuzzleSet setOf(const QString& title, const std::vector<StoredPuzzle>& own)
{
    PuzzleSet set{title, std::vector<Exercise>(own.size())};
    std::ranges::transform(own, set.exercises.begin(), exerciseOf);
    return set;
}

/// The first steps, and then by grade, with the themes taking turns.
std::vector<const Exercise*> inTeachingOrder(const std::vector<PuzzleSet>& themes, Rules rules)
{
    std::vector<std::tuple<bool, int, int, const Exercise*>> ranked;
    for (const PuzzleSet& theme : themes) {
        std::array<int, Puzzle::hardestGrade + 1> turns{};
        for (const Exercise& exercise : theme.exercises) {
            const int grade = &theme == themes.data() ? 0 : exercise.scene.puzzle->grade;
            const bool isOtherRules = exercise.scene.setup.rules != rules;
            ranked.emplace_back(isOtherRules, grade, isOtherRules ? 0 : turns[grade]++, &exercise);
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) {
        return std::tuple(get<0>(entry), get<1>(entry), get<2>(entry));
    });
    std::vector<const Exercise*> exercises(ranked.size());
    std::ranges::transform(ranked, exercises.begin(),
                           [](const auto& entry) { return get<3>(entry); });
    return exercises;
}
} // namespace

std::vector<PuzzleSet> allPuzzles(Library* library)
{
    std::vector<PuzzleSet> sets = shippedPuzzles(library);
    if (library == nullptr)
        return sets;
    if (PuzzleSet own = setOf(QObject::tr("Your mistakes"), library->puzzles().own(200));
        !own.exercises.empty())
        sets.insert(sets.begin(), std::move(own));
    return sets;
}

PuzzleSet todaysPuzzles(Library* library, QDate today, Rules rules)
{
    const std::vector<PuzzleSet> themes = shippedPuzzles(library);
    const std::vector<const Exercise*> shipped = inTeachingOrder(themes, rules);
    PuzzleSet set{QObject::tr("Today")};
    if (library == nullptr) {
        for (const Exercise* exercise : std::span(shipped).first(newPuzzlesADay))
            set.exercises.push_back(*exercise);
        return set;
    }
    for (const StoredPuzzle& due : library->puzzles().due(today, mostDue)) {
        if (due.scene)
            set.exercises.push_back(exerciseOf(due));
        else if (const auto found = std::ranges::find(shipped, due.name, &Exercise::name);
                 found != shipped.end())
            set.exercises.push_back(**found);
    }
    int room = std::max(newPuzzlesADay - library->puzzles().begunOn(today), 0);
    for (const StoredPuzzle& own : library->puzzles().untried(room)) {
        set.exercises.push_back(exerciseOf(own));
        --room;
    }
    for (const Exercise* exercise : shipped)
        if (exercise->schedule.isNew() && room-- > 0)
            set.exercises.push_back(*exercise);
    return set;
}

PuzzleSet drillOf(Library& library, const QString& kind, const QList<qint64>& games)
{
    return setOf(QObject::tr("Drill: %1").arg(mistakeText(kind)),
                 library.puzzles().ofKind(kind, games, newPuzzlesADay));
}

PuzzleSet retriesOf(const Timeline& timeline, std::span<const Frame> spawns)
{
    PuzzleSet set{QObject::tr("This game's mistakes")};
    for (const Frame spawn : spawns) {
        const GameState state = stateOfChoice(timeline, spawn);
        set.exercises.push_back({.scene = {.setup = state.setup,
                                           .position = positionOf(state),
                                           .title = QObject::tr("Piece %1").arg(state.tally.pieces),
                                           .puzzle = Puzzle()},
                                 .frame = retryFrameOf(timeline, spawn)});
    }
    return set;
}

PuzzleSet retriesFrom(const Timeline& timeline, Frame frame, std::span<const Verdict> verdicts)
{
    std::vector spawns{
        timeline.previousFrameWith(Event::Spawned, frame + 1).value_or(timeline.first())};
    for (const Verdict& verdict : verdicts)
        if (verdict.isMistake() && verdict.frame > spawns.front())
            spawns.push_back(verdict.frame);
    return retriesOf(timeline, spawns);
}
} // namespace sf
