#pragma once

#include "core/memory.h"

#include <optional>
#include <vector>

namespace sf {
/// A board on which pieces are placed, and which remembers where each of its rows was at first.
class Layout {
public:
    explicit Layout(const Memory& board);

    const Memory& board() const { return m_board; }

    /// A piece of the present board, in the first board's rows.
    PlannedPiece planned(Piece piece) const;
    /// The other way round. Nothing if the cells do not make that piece on the present board.
    std::optional<Piece> find(const PlannedPiece& piece, ShapeSet set) const;
    /// Returns how many rows it cleared.
    int place(Piece piece);

private:
    Memory m_board;
    std::array<std::int16_t, 64> m_firstRows{};
};

/// Lays out placements, each given on the board that those before it leave, on one picture.
std::vector<PlannedPiece> layOut(const Memory& board, std::span<const Piece> placements);
} // namespace sf
