#pragma once

#include "core/game_state.h"

namespace sf::classic {
/// The value of `redraw` once the whole board is on the screen.
inline constexpr int redrawDone = 5;

Events runFrame(GameState& state, Buttons pressed, Script script);
} // namespace sf::classic
