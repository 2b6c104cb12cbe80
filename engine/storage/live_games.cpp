#include "storage/live_games.h"

#include "formats/video/video.h"

namespace sf {
qint64 LiveGames::store(const video::LiveGame& live)
{
    const std::optional<LoadedGame> loaded =
        video::gameOf(live.screens, {.date = live.date, .side = live.side});
    if (!loaded)
        return 0;
    Arrival arrival{.game = loaded->game, .isGrowing = !live.isFinished};
    if (live.side > 0 && live.side == m_ownSide)
        arrival.player = QString();
    else if (live.side > 0 && live.isFinished && !m_ownSide)
        m_unclaimed.push_back(loaded->game);
    std::optional<Intake::Receipt>& part = m_parts[live.number];
    part = m_intake.store(std::move(arrival), part);
    return part->id;
}

void LiveGames::chooseSide(int side)
{
    m_ownSide = side;
    for (const Game& game : std::exchange(m_unclaimed, {}))
        if (game.timeline().past()->venue().side == side)
            m_intake.store({.game = game, .player = QString()});
}
} // namespace sf
