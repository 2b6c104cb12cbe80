#include "puzzles/puzzle_sets.h"

#include "formats/text.h"
#include "insights/occasions.h"
#include "review/race.h"
#include "storage/files.h"
#include "theme/texts.h"

#include <QDir>

namespace sf {
namespace {
constexpr std::array themeFolders{"basics", "first-steps", "tucks",          "spins",  "burns",
                                  "digs",   "t-spins",     "perfect-clears", "openers"};

Exercise plainExerciseOf(const StoredPuzzle& own)
{
    Scene scene = own.scene.value_or(Scene{.puzzle = Puzzle()});
    // The coach is asked afresh, so that the answer is always the same as its hint.
    scene.puzzle->answer.clear();
    return {scene, own.name, {}, own.schedule, own.solved, own.hand};
}

PuzzleSet retriesOf(const Timeline& timeline, std::span<const Frame> spawns)
{
    PuzzleSet set{QObject::tr("This game's mistakes")};
    for (const Frame spawn : spawns)
        set.exercises.push_back(retryOf(timeline, spawn));
    return set;
}

std::optional<Exercise> exerciseFrom(Library& library, qint64 game, const Timeline& timeline,
                                     Frame spawn, Remedy remedy)
{
    const Hand hand = library.reviews().find(library.digestOfGame(game)).value_or(Review()).hand;
    std::optional<Exercise> exercise =
        makeExercise(remedy, timeline, spawn, Coach().withHand(hand));
    if (exercise) {
        exercise->hand = hand;
        exercise->game = exercise->frame ? game : 0;
    }
    return exercise;
}

/// Nothing if the game is gone or cannot be read.
std::optional<Exercise> exerciseFrom(Library& library, qint64 game, Frame spawn, Remedy remedy)
{
    try {
        return exerciseFrom(library, game, library.load(game).first.game.timeline(), spawn, remedy);
    } catch (const UnreadableGame&) {
        return std::nullopt;
    }
}
} // namespace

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

Exercise exerciseOf(Library& library, const StoredPuzzle& own)
{
    const bool isSlip = own.kind == "hang" || own.kind == "misdrop";
    std::optional<Exercise> atSpeed =
        isSlip
            ? exerciseFrom(library, own.game, own.name.section(u':', 1).toInt(), Remedy::Execution)
            : std::nullopt;
    if (!atSpeed)
        return plainExerciseOf(own);
    atSpeed->name = own.name;
    atSpeed->schedule = own.schedule;
    atSpeed->scene.title = own.scene.value_or(atSpeed->scene).title;
    return *atSpeed;
}

std::vector<PuzzleSet> allPuzzles(Library* library)
{
    std::vector<PuzzleSet> sets = shippedPuzzles(library);
    if (library == nullptr)
        return sets;
    PuzzleSet own{QObject::tr("Your mistakes")};
    for (const StoredPuzzle& stored : library->puzzles().own(200))
        own.exercises.push_back(exerciseOf(*library, stored));
    if (!own.exercises.empty())
        sets.insert(sets.begin(), std::move(own));
    return sets;
}

PuzzleSet drillOf(Library& library, const QString& mode, const Weakness& weakness, int seconds)
{
    const Habit& habit = *weakness.habit;
    PuzzleSet set{habit.title};
    for (const Example& example : weakness.examples) {
        if (seconds <= 0)
            break;
        if (std::optional<Exercise> exercise =
                exerciseFrom(library, example.game, example.occasion.frame, habit.remedy)) {
            exercise->habit = habit.key;
            exercise->mode = mode;
            set.exercises.push_back(*exercise);
            seconds -= exercise->practice->seconds;
        }
    }
    return set;
}

PuzzleSet lostRoundsBeside(Library& library, const Game& round)
{
    PuzzleSet set{QObject::tr("The lost rounds")};
    for (const LibraryEntry& entry : library.roundsBeside(round)) {
        const Timeline timeline = library.load(entry.id).first.game.timeline();
        if (!endingOf(timeline, {}, {}).isDefeat())
            continue;
        if (std::optional<Exercise> exercise = exerciseFrom(
                library, entry.id, timeline, lastSafeFrameOf(timeline), Remedy::Survival)) {
            exercise->scene.title = QObject::tr("Round %1").arg(roundOf(timeline));
            set.exercises.push_back(*exercise);
        }
    }
    return set;
}

PuzzleSet drillOf(const Timeline& timeline, const Report& report, const Coach& coach)
{
    PuzzleSet set = retriesOf(timeline, {});
    const auto add = [&](Remedy remedy, Frame spawn) {
        if (const std::optional<Exercise> exercise = makeExercise(remedy, timeline, spawn, coach))
            set.exercises.push_back(*exercise);
    };
    const std::optional<Remedy> remedy = remedyOf(timeline, report);
    if (remedy == Remedy::Survival)
        add(*remedy, lastSafeFrameOf(timeline));
    if (remedy == Remedy::Finesse) {
        for (const Move move : movesOf(timeline))
            if (finesseFaultOf(timeline, move))
                add(*remedy, move.spawn);
        return set;
    }
    for (const Report::Card& card : std::span(report.cards).first(report.shownCards())) {
        const Verdict& verdict = card.episode.first;
        if (verdict.fault() != Fault::Choice)
            add(verdict.isExecution() ? Remedy::Execution : Remedy::Adjustment, verdict.frame);
        else if (card.isEpisode)
            set.exercises.push_back(retryOf(timeline, verdict.frame));
    }
    // The others leave the open game.
    std::ranges::stable_partition(
        set.exercises, [](const Exercise& exercise) { return exercise.frame.has_value(); });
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
