#pragma once

#include "history/timeline.h"

#include <QString>

/// Short Classic games, to be filmed.
namespace sf::test {
/// The coach places so many pieces with a fast hand, and the next is in view. With a `level`, the
/// game begins there on an empty board.
Timeline coachedGame(Setup setup, int pieces, std::optional<int> level = {}, int lines = 0);
/// The coach places all but the last two of these pieces.
Timeline dealtGame(int level, const QString& pieces);
} // namespace sf::test
