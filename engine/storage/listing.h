#pragma once

#include "storage/library.h"

namespace sf {
/// A game of the library, or a whole match.
struct ListedEntry : LibraryEntry {
    QList<qint64> ids; ///< A match has each round from each side.
    int roundsLost = 0;
    QString opponent;
};

/// Makes one entry of each match, which is its first round with the figures of all. It is from the
/// user's side, if they played. The order is kept.
std::vector<ListedEntry> withMatchesJoined(std::span<const LibraryEntry> entries);
} // namespace sf
