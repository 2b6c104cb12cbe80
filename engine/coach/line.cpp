#include "coach/line.h"

#include <numeric>

namespace sf {
Layout::Layout(const Memory& board) : m_board(board)
{
    std::iota(m_firstRows.begin(), m_firstRows.end(), 0);
}

PlannedPiece Layout::planned(Piece piece) const
{
    Shape cells = piece.cells();
    for (Point& cell : cells)
        cell.y = cell.y >= 0 ? m_firstRows[cell.y] : m_firstRows.front() + cell.y;
    return {piece.type, cells};
}

std::optional<Piece> Layout::find(const PlannedPiece& piece, ShapeSet set) const
{
    for (int turn = 0; turn < boxOf(set, piece.type).turns; ++turn)
        for (int y = 0; y < m_board.rows(); ++y) {
            const int x = piece.cells[0].x - shapeOf(set, piece.type, turn)[0].x;
            if (const Piece candidate = Piece::at(piece.type, set, turn, {x, y});
                m_board.fits(candidate) && planned(candidate) == piece)
                return candidate;
        }
    return std::nullopt;
}

int Layout::place(Piece piece)
{
    m_board.write(piece);
    const std::uint64_t removed = m_board.removeFullRows();
    for (std::uint64_t gone = removed; gone != 0; gone &= gone - 1) {
        const int above = std::min<int>(m_firstRows.front(), 0) - 1;
        std::shift_right(m_firstRows.begin(), m_firstRows.begin() + std::countr_zero(gone) + 1, 1);
        m_firstRows.front() = static_cast<std::int16_t>(above);
    }
    return std::popcount(removed);
}

std::vector<PlannedPiece> layOut(const Memory& board, std::span<const Piece> placements)
{
    Layout layout(board);
    std::vector<PlannedPiece> plan;
    for (const Piece piece : placements) {
        plan.push_back(layout.planned(piece));
        layout.place(piece);
    }
    return plan;
}
} // namespace sf
