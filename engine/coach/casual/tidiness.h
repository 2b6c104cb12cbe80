#pragma once

#include "coach/classic/bit_board.h"

#include <bit>

namespace sf {
/// A simple measure of how easy a board is to survive on, for any size. Higher is better, and a
/// fresh hole costs about 25. The terms are those that Pierre Dellacherie's player made known.
inline float tidiness(const BitBoard& board)
{
    const unsigned full = board.fullRow();
    const unsigned rightWall = 1U << (board.columns() - 1);
    int sideEdges = 0;
    int topEdges = 0;
    int holes = 0;
    int wellCells = 0;
    int weight = 0;
    unsigned above = 0;
    unsigned covered = 0;
    std::array<unsigned, 3> wells{}; // Columns whose well is more than 0, 1 and 2 deep by this row.
    for (int y = board.topRow(); y < board.rows(); ++y) {
        const unsigned row = board.row(y);
        const unsigned filledLeft = (row << 1 | 1) & full;
        sideEdges += std::popcount(row ^ filledLeft) + ((row & rightWall) == 0 ? 1 : 0);
        topEdges += std::popcount(row ^ above);
        holes += std::popcount(covered & ~row);
        const unsigned well = ~row & filledLeft & (row >> 1 | rightWall);
        wells = {well, well & wells[0], well & wells[1]};
        wellCells +=
            std::popcount(wells[0]) + std::popcount(wells[1]) + 2 * std::popcount(wells[2]);
        weight += std::popcount(row) * (board.rows() - y);
        covered |= row;
        above = row;
    }
    topEdges += std::popcount(~above & full);
    return -static_cast<float>(30 * sideEdges + 90 * topEdges + 80 * holes + 30 * wellCells +
                               8 * weight) /
           10;
}
} // namespace sf
