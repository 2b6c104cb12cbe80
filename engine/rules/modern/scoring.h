#pragma once

#include "core/game_state.h"

namespace sf {
/// Whether locking the piece where it is would be a T-spin.
Spin spinOf(const GameState& state);

/// The spin of a piece that locked on this frame.
inline Spin spinOfLock(const GameState& state)
{
    return state.feat.frame == state.frame ? state.feat.spin : Spin::None;
}

/// Before they are multiplied by the level.
int pointsOf(const Feat& feat);
/// The rows of garbage that a lock sends.
int attackOf(const Feat& feat);
inline constexpr int perfectClearAttack = 10;
/// Updates the combo and the back-to-back chain for a lock, and notes them in its `feat`.
void continueStreaks(GameState& state, Feat& feat);
/// After a lock under the Modern rules: removes the full rows, and updates score, lines and attack.
Events clearAndScore(GameState& state, Spin spin);
} // namespace sf
