#pragma once

#include "coach/classic/bit_board.h"
#include "coach/classic/outlook.h"

#include <span>

namespace sf {
/// For each next piece, an index among the placements.
using Adjustments = std::array<std::size_t, tetrominoCount>;

/// Where a piece ends up for each next piece, if it is tapped from its spawn by a hand that first
/// plays `outlook.reaction` frames without knowing which. `values` holds each placement's worth.
///
/// This is the quick form of `FirstPlanner`, for the pieces further ahead and for training.
Adjustments chooseAdjustments(const BitBoard& board, const Outlook& outlook,
                              std::span<const Piece> placements, std::span<const ByPiece> values);
} // namespace sf
