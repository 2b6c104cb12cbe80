#pragma once

#include "formats/video/live.h"
#include "formats/video/video.h"
#include "storage/library.h"

#include <map>

namespace sf {
/// Keeps the games of a watched console in the library while they grow.
class LiveGames {
public:
    /// Replaces the earlier part of that game. Gives the id of its row, or nothing if hardly a
    /// piece has been placed.
    std::optional<qint64> store(Library& library, const video::LiveGame& live)
    {
        const std::optional<LoadedGame> loaded = video::gameOf(live.screens, {.date = live.date});
        if (!loaded)
            return std::nullopt;
        // The new one is stored first, so that there is no moment without the game.
        library.import(loaded->game);
        const qint64 id = library.idOfImported(loaded->game);
        if (const qint64 earlier = std::exchange(m_rows[live.number], id);
            earlier != 0 && earlier != id)
            library.remove({earlier});
        return id;
    }

private:
    std::map<int, qint64> m_rows;
};
} // namespace sf
