#pragma once

#include <QString>

namespace sf {
struct Salvage {
    int games = 0;
    int drafts = 0;
    int lostGames = 0;
};

/// Makes a new library at `path` of all that can still be read from a damaged one, under the same
/// ids. Throws `Error`.
Salvage salvageLibrary(const QString& damagedPath, const QString& path);
} // namespace sf
