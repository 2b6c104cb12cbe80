#include "training/practices.h"

#include "rules/classic/cartridge.h"
#include "rules/classic/practice_field.h"
#include "rules/rules.h"
#include "rules/standing.h"
#include "training/clear_drills.h"
#include "training/exercises.h"

namespace sf {
namespace {
bool leavesNoHole(const GameState& lock)
{
    Memory board = lock.memory;
    board.removeFullRows();
    return board.measure().holes == 0;
}

bool clearsFourRows(const GameState& lock)
{
    Memory board = lock.memory;
    return std::popcount(board.removeFullRows()) == 4;
}

bool keepsCharge(const GameState& lock)
{
    return lock.das >= cartridge::timingOf(lock.setup.classic.region).dasBack;
}

AttemptReport meetsTheGoal(const Timeline& timeline, Frame start, const Exercise& /*exercise*/,
                           const Puzzle& puzzle)
{
    return reportOn(timeline, start, puzzle);
}

AttemptReport usesFewestKeys(const Timeline& timeline, Frame start, const Exercise& /*exercise*/,
                             const Puzzle& puzzle)
{
    AttemptReport report = reportOn(timeline, start, puzzle);
    if (report.result == Result::Solved &&
        timeline.lastState().tally.finesseFaults > timeline.at(start).tally.finesseFaults)
        report.result = Result::NeedlessKeys;
    return report;
}

AttemptReport getsBackToSafety(const Timeline& timeline, Frame /*start*/, const Exercise& exercise,
                               const Puzzle& /*puzzle*/)
{
    const GameState& state = timeline.lastState();
    const bool isSafe =
        state.phase == Phase::Won || (state.frame >= exercise.lastFrame && isAtSafeHeight(state));
    return {state.phase == Phase::Over ? Result::ToppedOut
            : isSafe                   ? Result::Solved
                                       : Result::Open};
}

// The first five are in the order of `Remedy`.
const std::array table{
    Practice{.key = "puzzle",
             .name = "Solve these positions",
             .about = "Find the best place",
             .exerciseFrom = exercises::puzzle,
             .judge = meetsTheGoal,
             .seconds = 40},
    Practice{.key = "adjustment",
             .name = "Drill the adjustments",
             .about = "Adjust to the next piece",
             .exerciseFrom = exercises::adjustment,
             .judge = meetsTheGoal,
             .tries = 5,
             .enough = 4,
             .seconds = 70,
             .isTimed = true},
    Practice{.key = "execution",
             .name = "Drill it at speed",
             .about = "Fill the outline at full speed",
             .exerciseFrom = exercises::execution,
             .judge = meetsTheGoal,
             .tries = 5,
             .enough = 4,
             .seconds = 70,
             .isTimed = true},
    Practice{.key = "survival",
             .name = "Survive it again",
             .about = "Outlast the attacks, and get down to ten rows",
             .exerciseFrom = exercises::survival,
             .judge = getsBackToSafety,
             .seconds = 70,
             .isTimed = true},
    Practice{.key = "finesse",
             .name = "Drill the routes",
             .about = "Get there with the fewest keys",
             .exerciseFrom = exercises::finesse,
             .judge = usesFewestKeys,
             .seconds = 8,
             .isTimed = true,
             .flows = true},
    Practice{.key = "solutions",
             .name = "Drill these",
             .about = "Make the perfect clear",
             .judge = meetsTheGoal,
             .bringsBackMisses = true},
    Practice{.key = "endless-clears",
             .name = "Endless perfect clears",
             .about = "Follow the bags from one clear to the next.",
             .first = firstOfEndlessClears,
             .following = nextOfEndlessClears,
             .judge = meetsTheGoal,
             .flows = true},
    Practice{"tucks", "Tuck set-ups", "Slide each piece under the overhang.",
             Setup{.level = 9, .classic = {.routine = Routine::Tucks}}, leavesNoHole},
    Practice{"spins", "Spin set-ups", "Rotate each piece into its slot.",
             Setup{.level = 9, .classic = {.routine = Routine::Spins}}, leavesNoHole},
    Practice{"t-spins", "Random T-spins", "Rotate each T into its slot.",
             Setup{.level = 9, .classic = {.routine = Routine::TSpins}}, leavesNoHole},
    Practice{"charge", "Keep the DAS charge", "End each piece with DAS still charged.",
             Setup{.level = 18, .classic = {.routine = Routine::Charge}}, keepsCharge},
    Practice{"tower", "Tap over a tower", "Get each I over the tower.",
             Setup{.level = 18, .classic = {.tower = Tower::Left}}, clearsFourRows},
    Practice{"transition", "The transition", "Start ten lines before level 19.",
             Setup{.level = 18, .drills = Drill::Transition}},
    Practice{"drought", "Long droughts", "Every other I is thrown back.",
             Setup{.level = 18, .drills = Drill::Drought}},
    Practice{"dig", "Rising garbage", "A row rises every eight pieces.",
             Setup{.level = 15, .drills = Drill::Dig}}};
} // namespace

int Practice::successesIn(const std::vector<bool>& results) const
{
    return static_cast<int>(std::count(
        results.end() - std::min<std::ptrdiff_t>(tries, std::ssize(results)), results.end(), true));
}

std::span<const Practice> practices()
{
    return table;
}

const Practice& practiceFor(Remedy remedy)
{
    return table.at(static_cast<int>(remedy));
}

const Practice& practiceNamed(std::string_view key)
{
    return *std::ranges::find(table, key, &Practice::key);
}

const Practice& practiceOf(const Exercise& exercise)
{
    return exercise.practice != nullptr ? *exercise.practice : practiceFor(Remedy::Puzzle);
}

const Practice* practiceJudging(const Setup& setup)
{
    const auto kindOf = [](const ClassicSetup& game) {
        return std::pair(classic::hasTower(game), classic::routineOf(game));
    };
    const auto found = std::ranges::find_if(table, [&](const Practice& practice) {
        return practice.pieceSucceeds != nullptr && practice.setup->rules == setup.rules &&
               kindOf(practice.setup->classic) == kindOf(setup.classic);
    });
    return found != table.end() ? &*found : nullptr;
}

std::optional<Exercise> makeExercise(Remedy remedy, const Timeline& timeline, Frame spawn,
                                     const Coach& coach)
{
    std::optional<Exercise> exercise = practiceFor(remedy).exerciseFrom(timeline, spawn, coach);
    if (exercise)
        exercise->practice = &practiceFor(remedy);
    return exercise;
}

std::optional<Remedy> remedyOf(const Timeline& timeline, const Report& report)
{
    if (timeline.opponent() != nullptr && report.ending.isDefeat())
        return Remedy::Survival;
    return report.finesse && !report.finesse->routes.empty() ? std::optional(Remedy::Finesse)
                                                             : std::nullopt;
}

Exercise retryOf(const Timeline& timeline, Frame spawn)
{
    const GameState state = stateOfChoice(timeline, spawn);
    return {.scene = {.setup = state.setup,
                      .position = positionOf(state),
                      .title = QObject::tr("Piece %1").arg(state.tally.pieces),
                      .puzzle = Puzzle()},
            .frame = retryFrameOf(timeline, spawn),
            .lastFrame = timeline.last()};
}
} // namespace sf
