#include "formats/summary.h"

#include "formats/setup_json.h"

namespace sf {
namespace {
QString sourceOf(const Game& game)
{
    if (!game.timeline().past())
        return {};
    const Venue& venue = game.timeline().past()->venue();
    const QString source =
        toQt(venue.player.empty() ? venue.source : venue.source + ": " + venue.player);
    return isAsObserved(game) ? source : QObject::tr("%1, played on").arg(source);
}
} // namespace

bool isAsObserved(const Game& game)
{
    return game.branches().size() == 1 && game.timeline().isObserved(game.timeline().last());
}

Summary summaryOf(const Game& game)
{
    const GameState& state = game.timeline().lastState();
    return {.rules = wordFor(state.setup.rules),
            .mode = modeOf(game),
            .firstFrame = game.timeline().first(),
            .lastFrame = state.frame,
            .seconds = secondsPlayed(state.setup, state.frame),
            .pieces = state.tally.pieces,
            .score = state.score,
            .lines = state.lines,
            .level = state.level,
            .end = state.ended() ? toQt(nameOf(state.phase)) : "unfinished",
            .practice = game.isPractice(),
            .timed = traitsOf(state.setup).timed,
            .source = sourceOf(game),
            .placements = state.tally.locks};
}

QString modeOf(const Setup& setup)
{
    return toQt(ruleSetOf(setup.rules).modeName(setup));
}

QString modeOf(const Game& game)
{
    const auto& past = game.timeline().past();
    return past ? toQt(past->venue().mode) : modeOf(game.setup());
}

QJsonObject toJson(const Summary& summary)
{
    QJsonObject json{{"rules", summary.rules},      {"mode", summary.mode},
                     {"frames", summary.lastFrame}, {"first_frame", summary.firstFrame},
                     {"pieces", summary.pieces},    {"score", summary.score},
                     {"lines", summary.lines},      {"level", summary.level},
                     {"end", summary.end},          {"practice", summary.practice}};
    if (summary.placements)
        json["placements"] = *summary.placements;
    if (!summary.source.isEmpty())
        json["source"] = summary.source;
    return json;
}
} // namespace sf
