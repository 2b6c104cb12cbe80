#pragma once

#include "core/game_state.h"

namespace sf::modern {
/// The chance, from 0 to 1, that goes with these log odds.
double chanceFrom(double logOdds);

/// The chance that one of two people wins their round, from their stacks, their waiting garbage and
/// how hard each has attacked so far in the match. `coachsOdds` are the log odds that the coach
/// would have against itself on the same two boards.
double chanceOfWinning(const GameState& own, const GameState& other, double coachsOdds);
} // namespace sf::modern
