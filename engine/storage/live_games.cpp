#include "storage/live_games.h"

#include "formats/recording/setup_json.h"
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

std::vector<LibraryEntry> tonightsGames(Library& library, const QDateTime& now)
{
    constexpr int fewestPieces = 40;
    constexpr int mostGames = 200;
    constexpr qint64 eveningSeconds = 8LL * 60 * 60;
    const qint64 dusk = now.addSecs(-eveningSeconds).toMSecsSinceEpoch();
    std::vector<LibraryEntry> games =
        library.latestOwn(wordFor(Setup().rules), fewestPieces, mostGames);
    std::erase_if(games, [dusk](const LibraryEntry& game) {
        return !game.summary.observed || !game.summary.finished() || game.started <= dusk;
    });
    return games;
}
} // namespace sf
