#pragma once

#include "history/queries.h"

/// What a piece did on its way down, which is known even without the buttons.
namespace sf {
struct Shift {
    Frame frame = 0;
    int side = 0; ///< -1 to the left, 1 to the right.
};

struct PiecePath {
    std::vector<Shift> shifts; ///< One for each column that the piece moved.
    std::vector<Frame> rotations;
};

PiecePath pathOf(const History& history, Move move);

/// The DAS charge with which the piece that falls on `frame` most likely spawned, going by its own
/// shifts and by those of the pieces before it.
int likelyChargeAt(const History& history, Frame frame);
} // namespace sf
