#include "formats/summary.h"

#include "formats/setup_json.h"

namespace sf {
Summary summaryOf(const Game& game)
{
    const GameState& state = game.timeline().lastState();
    return {.rules = wordFor(state.setup.rules),
            .mode = modeOf(state.setup),
            .firstFrame = game.timeline().first(),
            .lastFrame = state.frame,
            .seconds = secondsPlayed(state.setup, state.frame),
            .pieces = state.tally.pieces,
            .score = state.score,
            .lines = state.lines,
            .level = state.level,
            .end = state.ended() ? toQt(nameOf(state.phase)) : "unfinished",
            .practice = game.isPractice(),
            .timed = traitsOf(state.setup).timed};
}

QString modeOf(const Setup& setup)
{
    return toQt(ruleSetOf(setup.rules).modeName(setup));
}

QJsonObject toJson(const Summary& summary)
{
    return {{"rules", summary.rules},      {"mode", summary.mode},
            {"frames", summary.lastFrame}, {"first_frame", summary.firstFrame},
            {"pieces", summary.pieces},    {"score", summary.score},
            {"lines", summary.lines},      {"level", summary.level},
            {"end", summary.end},          {"practice", summary.practice}};
}
} // namespace sf
