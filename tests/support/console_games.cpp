#include "support/console_games.h"

#include "coach/self_play.h"
#include "formats/position/board_text.h"

namespace sf::test {
namespace {
Timeline playedOn(Game game, int pieces)
{
    const Coach coach({.hand = {.tapHertz = 30}});
    Timeline& timeline = game.timeline();
    while (timeline.lastState().tally.locks < pieces && !timeline.lastState().ended())
        playPiece(timeline, coach);
    for (int frame = 0; frame < 4 && !timeline.lastState().ended(); ++frame)
        timeline.append({});
    return timeline;
}
} // namespace

Timeline coachedGame(Setup setup, int pieces, std::optional<int> level, int lines)
{
    setup.classic.capped = false;
    if (!level)
        return playedOn(Game::fresh(setup), pieces);
    return playedOn(Game::fromPosition(setup, {.board = Memory(traitsOf(setup).board),
                                               .level = *level,
                                               .lines = lines,
                                               .score = 1'000'000}),
                    pieces);
}

Timeline dealtGame(int level, const QString& pieces)
{
    const Setup setup{.level = static_cast<std::uint8_t>(level)};
    return playedOn(Game::fromPosition(setup, {.board = Memory(traitsOf(setup).board),
                                               .queue = parseQueue(pieces),
                                               .level = level}),
                    static_cast<int>(pieces.size()) - 2);
}
} // namespace sf::test
