#pragma once

#include "core/tetromino.h"
#include "pixels/pixels.h"

namespace sf::pictures {
enum class Side : std::uint8_t { Left, Right };

/// The pieces that a modern game shows beside its board, from the top: the hold on the left, and
/// the queue on the right. They are known by their shapes, so any skin will do.
std::vector<Tetromino> piecesBeside(const Pixels& pixels, const Grid& board, Side side);
} // namespace sf::pictures
