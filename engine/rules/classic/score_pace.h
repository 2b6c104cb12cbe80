#pragma once

#include "core/game_state.h"

#include <optional>

namespace sf {
/// Pace is reckoned up to here, which is the killscreen for starts on levels 15 to 24.
inline constexpr int paceLines = 230;

/// In a Classic game with a target score, how far the score is ahead of a game that reaches the
/// target at `paceLines` with a steady tetris rate. It is negative when the score is behind.
std::optional<std::int64_t> pointsAheadOfPace(const GameState& state);
} // namespace sf
