#pragma once

#include "core/game_state.h"

/// One frame of the Modern rules. docs/rules.md tells the same in prose.
namespace sf::modern {
Events runFrame(GameState& state, Buttons pressed, Script script);
/// Puts `state.piece` into play where it spawned, or ends the game with a block-out.
Events enterField(GameState& state);
/// Counts a fault if `state.piece`, which is about to lock, took more presses than it needed.
void judgeFinesse(GameState& state);
/// After a clear in a race, notes the time of each quarter that has ended.
void noteSplits(GameState& state);

std::optional<int> linesLeft(const GameState& state);
/// Whether gravity is a row a frame or more, so that pieces slide along the stack.
bool fallsAtOnce(const GameState& state);
} // namespace sf::modern
