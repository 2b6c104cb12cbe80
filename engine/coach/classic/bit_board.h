#pragma once

#include "core/memory.h"

namespace sf {
/// A board as one word a row, with bit x for column x. It knows no colours.
class BitBoard {
public:
    /// A piece can reach this far above the top and below the floor.
    static constexpr int margin = 2;
    static constexpr int maxRows = 40;

    BitBoard() = default;

    explicit BitBoard(const Memory& memory) : m_size(memory.size())
    {
        for (int y = -margin; y < rows() + margin; ++y) {
            const bool inMemory = y < rows() && (y >= 0 || m_size.ceiling == Ceiling::Wraps);
            const bool isAir = y < 0 && m_size.ceiling == Ceiling::Open;
            m_rows[y + margin] = inMemory ? memory.rowBits(y) : isAir ? 0 : fullRow();
        }
    }

    BoardSize size() const { return m_size; }

    int columns() const { return m_size.columns; }

    int rows() const { return m_size.rows; }

    unsigned fullRow() const { return (1U << columns()) - 1; }

    unsigned row(int y) const { return m_rows[y + margin]; }

    int topRow() const
    {
        int y = 0;
        while (y < rows() && row(y) == 0)
            ++y;
        return y;
    }

    int holes() const
    {
        return countHoles(0, rows(), [this](int y) { return row(y); });
    }

    BitBoard withoutLastColumn() const
    {
        BitBoard narrower = *this;
        --narrower.m_size.columns;
        for (std::uint16_t& bits : narrower.m_rows)
            bits &= narrower.fullRow();
        return narrower;
    }

    /// Writes the piece and removes full rows. Returns how many went.
    int place(Piece piece)
    {
        const Shape cells = piece.cells();
        for (const Point cell : cells)
            m_rows[cell.y + margin] |= 1U << cell.x;
        int removed = 0;
        for (int y = std::max(cells.front().y, 0); y <= cells.back().y; ++y)
            if (row(y) == fullRow()) {
                std::shift_right(m_rows.begin() + margin, m_rows.begin() + margin + y + 1, 1);
                m_rows[margin] = 0;
                ++removed;
            }
        return removed;
    }

private:
    std::array<std::uint16_t, maxRows + 2 * margin> m_rows{};
    BoardSize m_size;
};
} // namespace sf
