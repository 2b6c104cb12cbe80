#pragma once

#include "core/game_state.h"

/// One frame of the Modern rules. docs/rules.md tells the same in prose.
namespace sf::modern {
Events runFrame(GameState& state, Buttons pressed, Script script);
/// Puts `state.piece` into play where it spawned, or ends the game with a block-out.
Events enterField(GameState& state);
std::optional<int> linesLeft(const GameState& state);
/// Whether gravity is a row a frame or more, so that pieces slide along the stack.
bool fallsAtOnce(const GameState& state);
} // namespace sf::modern
