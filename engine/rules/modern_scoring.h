#pragma once

#include "core/game_state.h"

namespace sf {
/// Whether locking the piece where it is would be a T-spin.
Spin spinOf(const GameState& state);
/// Updates the combo and the back-to-back chain for a lock, and notes them in its `feat`.
void continueStreaks(GameState& state, Feat& feat);
/// After a lock under the Modern rules: removes the full rows, and updates score, lines and level.
Events clearAndScore(GameState& state, Spin spin);
} // namespace sf
