#pragma once

#include "coach/modern/srs_search.h"

namespace sf::perfect {
/// What a player may do with their pieces.
struct Terms {
    ModernRules rules = quarterTurnRules;
    bool hasHold = true;
    bool softDrops = true; ///< If not, a piece only falls straight down.
    bool operator==(const Terms&) const = default;
};

/// Whether nothing lies over any cell of the piece.
bool canFallStraight(const Stack& stack, Piece piece);
/// Where a piece can lock that starts high over the stack.
void findLandings(const Stack& stack, Tetromino type, const Terms& terms,
                  std::vector<Landing>& landings);
} // namespace sf::perfect
