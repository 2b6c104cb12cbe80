#pragma once

#include "core/game_state.h"

/// Modern's garbage: the rows of a dig race, and the attacks of a match.
namespace sf::garbage {
int raceLength(const ModernSetup& setup);
/// The rows at the bottom of the board that are still garbage.
int rowsOn(const Memory& board);
/// Of a dig race, counting those that have not risen yet.
int rowsLeft(const GameState& state);
/// Refills a dig race: to nine rows, or only to three after a clear.
void topUp(GameState& state, bool cleared);

int total(const Incoming& incoming);
/// Settles a lock in a match. Its attack first cancels what is waiting, and the rest goes to
/// `theirs`. If it cleared nothing, what is waiting rises.
void exchange(GameState& state, int attack, bool cleared, Incoming& theirs);
} // namespace sf::garbage
