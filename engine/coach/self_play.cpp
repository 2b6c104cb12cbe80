#include "coach/self_play.h"

namespace sf {
namespace {
Setup setupOf(Benchmark benchmark, std::uint64_t seed)
{
    if (benchmark >= Benchmark::Attack)
        return {.seed = seed,
                .rules = Rules::Modern,
                .level = 1,
                .modern = {.goal = benchmark == Benchmark::Dig      ? Goal::Dig
                                   : benchmark == Benchmark::Sprint ? Goal::Sprint
                                                                    : Goal::Sandbox,
                           .softDrop = 0,
                           .digLength = DigLength::Hundred,
                           .rules = {.halfTurns = false, .shuffle = Shuffle::Benchmark}}};
    Setup setup{
        .seed = seed, .level = 18, .classic = {.capped = false, .dealer = Dealer::Benchmark}};
    if (benchmark == Benchmark::Tournament) {
        setup.classic.doubleFrom = 39;
        setup.classic.lineCap = 430;
    }
    return setup;
}

bool isOver(Benchmark benchmark, const GameState& state)
{
    if (benchmark >= Benchmark::Attack)
        return state.ended() || state.tally.locks >= 1000 || state.modern.wipes > 0;
    return state.ended() || (benchmark == Benchmark::Classic && state.lines >= benchmarkLines);
}
} // namespace

std::optional<Question> questionBeforeSpawn(const Timeline& timeline, const GameState& state)
{
    GameState after = state;
    if (!traitsOf(state.setup).keepsCharge ||
        !step(after, {}, timeline.scriptAfter(state.frame)).has(Event::Spawned))
        return std::nullopt;
    return Question{.revealed = after.next[0]};
}

void playPiece(Timeline& timeline, const Coach& coach)
{
    const GameState& state = timeline.lastState();
    const int piece = state.tally.pieces;
    // The frame of the spawn is played again, in case a direction is to be held on it.
    std::optional<Question> early;
    if (coach.preparesSpawn(state.setup) && timeline.last() > timeline.firstOwnFrame() &&
        timeline.logFrom(timeline.last()).edits.empty())
        early = questionBeforeSpawn(timeline, timeline.at(timeline.last() - 1));
    if (early)
        timeline.truncate(timeline.last() - 1);
    Question question = early.value_or(Question());
    question.leavesRoom = false;
    const Advice advice = coach.advise(state, question);
    if (!advice.best.empty())
        for (const Buttons buttons : advice.best.front().buttons)
            timeline.append(buttons);
    while (!state.ended() && (state.tally.pieces <= piece || !isSteerable(state)))
        timeline.append(forcedButtons(state).value_or(Buttons()));
}

BenchmarkGame playBenchmark(const Coach& coach, std::uint64_t seed, Benchmark benchmark)
{
    BenchmarkGame result{Game::fresh(setupOf(benchmark, seed))};
    result.game.noteHelp(Help::Coached);
    Timeline& timeline = result.game.timeline();
    for (; !isOver(benchmark, timeline.lastState()); ++result.decisions)
        playPiece(timeline, coach);
    return result;
}
} // namespace sf
