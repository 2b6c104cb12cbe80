#include "formats/summary.h"

#include "formats/setup_json.h"

namespace sf {
Summary summaryOf(const Game& game)
{
    const GameState& state = game.timeline().lastState();
    return {.rules = wordFor(state.setup.rules, rulesWords),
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

// These names are stored in the library, so they are not translated.
QString modeOf(const Setup& setup)
{
    constexpr std::array goals{"Marathon", "Sprint", "Ultra", "Endless"};
    switch (setup.rules) {
    case Rules::Casual:
        return QString("Casual %1 x %2").arg(setup.casual.columns).arg(setup.casual.rows);
    case Rules::Modern:
        return "Modern " + wordFor(setup.modern.goal, goals);
    case Rules::Classic:
        break;
    }
    return QString("Classic %1 %2-type")
        .arg(setup.classic.region == Region::Ntsc ? "NTSC" : "PAL",
             setup.classic.type == GameType::A ? "A" : "B");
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
