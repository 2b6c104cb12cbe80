#pragma once

#include "coach/classic/bit_board.h"
#include "core/buttons.h"

#include <vector>

/// Where a piece can go by taps alone while it falls at a steady rate, as in Classic and Casual.
/// On each frame the piece shifts, then turns, then falls if that is due.
namespace sf {
/// Frames are counted from 0, the next one to run.
struct Pace {
    int framesPerRow = 1;
    int tapInterval = 2; ///< Frames with a press are at least this far apart: 2 to `slowestTaps`.
    int firstFall = 0;
    int firstTap = 0;
    int rowsAtOnce = 1; ///< 2 at double speed, which `tapsTo` does not know.

    static constexpr int slowestTaps = 8;

    static constexpr Pace fromSpawn(int framesPerRow, int tapInterval, int rowsAtOnce = 1)
    {
        return {framesPerRow, tapInterval, framesPerRow - 1, 0, rowsAtOnce};
    }
};

/// Fills `placements` with every place where the piece can lock, tucks and spins included.
void findTapPlacements(const BitBoard& board, Piece start, Pace pace,
                       std::vector<Piece>& placements);

/// Each frame's buttons until the piece locks at `target`, with as few presses as can be and each
/// as early as can be. Empty if there is no way.
std::vector<Buttons> tapsTo(const BitBoard& board, Piece start, Pace pace, Piece target);
} // namespace sf
