#pragma once

#include "core/game_state.h"

/// The opponent of a Modern match. It plays by the player's rules, but without gravity.
namespace sf::versus {
/// Seats an opponent who is dealt the same pieces. `state` is a game's first frame.
void start(GameState& state);
GameState unpacked(const GameState& state);
/// Makes the opponent's move, and ends the match if that tops it out.
Events play(GameState& state, RivalMove move);
} // namespace sf::versus
