#pragma once

#include "core/memory.h"

#include <vector>

namespace sf {
/// A piece of a plan, in the rows of the board before the plan. Rows that are cleared on the way
/// keep their place, so a piece may lie on both sides of one.
struct PlannedPiece {
    Tetromino type;
    Shape cells;
    bool operator==(const PlannedPiece&) const = default;
};

/// Lays out placements, each given on the board that those before it leave, on one picture.
std::vector<PlannedPiece> layOut(Memory board, std::span<const Piece> placements);
} // namespace sf
