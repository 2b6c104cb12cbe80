#pragma once

#include <QString>

namespace sf {
struct Salvage {
    int games = 0;
    int drafts = 0;
    int lostGames = 0;
};

/// Makes a new library at `path` from its backup, if there is one, and from all rows that can still
/// be read in the damaged file. Throws `Error`.
Salvage salvageLibrary(const QString& damagedPath, const QString& path);
} // namespace sf
