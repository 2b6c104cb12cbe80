#include "coach/line.h"

#include <numeric>

namespace sf {
std::vector<PlannedPiece> layOut(Memory board, std::span<const Piece> placements)
{
    std::vector<int> firstRows(board.rows()); // Where each row was before the plan.
    std::iota(firstRows.begin(), firstRows.end(), 0);
    std::vector<PlannedPiece> plan;
    for (const Piece piece : placements) {
        Shape cells = piece.cells();
        for (Point& cell : cells)
            cell.y = cell.y >= 0 ? firstRows[cell.y] : firstRows.front() + cell.y;
        plan.push_back({piece.type, cells});
        board.write(piece);
        for (std::uint64_t gone = board.removeFullRows(); gone != 0; gone &= gone - 1) {
            const int above = std::min(firstRows.front(), 0) - 1;
            firstRows.erase(firstRows.begin() + std::countr_zero(gone));
            firstRows.insert(firstRows.begin(), above);
        }
    }
    return plan;
}
} // namespace sf
