#include "coach/self_play.h"

namespace sf {
void playPiece(Timeline& timeline, const Coach& coach)
{
    const GameState& state = timeline.lastState();
    const int piece = state.tally.pieces;
    const Advice advice = coach.advise(state);
    if (!advice.best.empty())
        for (const Buttons buttons : advice.best.front().buttons)
            timeline.append(buttons);
    while (!state.ended() && (state.tally.pieces == piece || !isSteerable(state)))
        timeline.append(forcedButtons(state).value_or(Buttons()));
}

BenchmarkGame playBenchmark(const Network& network, int tapHertz, std::uint64_t seed,
                            Instructions instructions)
{
    return playBenchmark(Coach(network, {tapHertz, benchmarkLines, instructions}), seed);
}

BenchmarkGame playBenchmark(const Coach& coach, std::uint64_t seed)
{
    BenchmarkGame result{Game::fresh(
        {.seed = seed, .level = 18, .classic = {.capped = false, .dealer = Dealer::Benchmark}})};
    result.game.noteHelp(Help::Coached);
    Timeline& timeline = result.game.timeline();
    for (; !timeline.lastState().ended() && timeline.lastState().lines < benchmarkLines;
         ++result.decisions)
        playPiece(timeline, coach);
    return result;
}
} // namespace sf
