#pragma once

#include "storage/library.h"

#include <map>

namespace sf {
/// Keeps the games of a watched console in the library while they grow.
class LiveGames {
public:
    /// Replaces the earlier part of the game with that number. Gives the id of its row.
    qint64 store(Library& library, int number, const Game& game)
    {
        // The new one is stored first, so that there is no moment without the game.
        library.import(game);
        const qint64 id = library.idOfImported(game);
        if (const qint64 earlier = std::exchange(m_rows[number], id); earlier != 0 && earlier != id)
            library.remove({earlier});
        return id;
    }

private:
    std::map<int, qint64> m_rows;
};
} // namespace sf
