#pragma once

#include "rules/modern/srs.h"

#include <bit>

namespace sf {
/// A Modern board as a word for each column, whose bit y is the row y up from the floor.
struct Stack {
    using Column = std::uint64_t;

    std::array<Column, srs::columns> columns{};

    /// `rows(y)` gives a bit for each filled cell of the row y down from the top.
    template <typename Rows>
    static Stack ofRows(Rows rows)
    {
        Stack stack;
        for (int y = 0; y < srs::rows; ++y)
            for (unsigned cells = rows(y); cells != 0; cells &= cells - 1)
                stack.columns[std::countr_zero(cells)] |= Column{1} << srs::flipped(y);
        return stack;
    }

    static Stack of(const Memory& memory)
    {
        return ofRows([&](int y) { return memory.rowBits(y); });
    }

    int heightOf(int x) const { return static_cast<int>(std::bit_width(columns[x])); }

    int height() const
    {
        Column any = 0;
        for (const Column column : columns)
            any |= column;
        return static_cast<int>(std::bit_width(any));
    }

    int cellCount() const
    {
        int cells = 0;
        for (const Column column : columns)
            cells += std::popcount(column);
        return cells;
    }

    int holes() const
    {
        int cells = 0;
        for (int x = 0; x < srs::columns; ++x)
            cells += heightOf(x);
        return cells - cellCount();
    }

    /// The point is in the memory's coordinates, and may lie outside the board.
    bool isFree(Point cell) const
    {
        return cell.x >= 0 && cell.x < srs::columns && cell.y >= 0 && cell.y < srs::rows &&
               (columns[cell.x] >> srs::flipped(cell.y) & 1) == 0;
    }

    bool fits(Piece piece) const
    {
        const Shape cells = piece.cells();
        return std::ranges::none_of(cells, [this](Point cell) {
            return (columns[cell.x] >> srs::flipped(cell.y) & 1) != 0;
        });
    }

    /// Returns the rows that went, as bits.
    Column removeFullRows()
    {
        Column removed = ~Column{0};
        for (const Column column : columns)
            removed &= column;
        for (Column full = removed; full != 0; full = (full & (full - 1)) >> 1) {
            const Column below = (full & ~(full - 1)) - 1;
            for (Column& column : columns)
                column = (column & below) | (column >> 1 & ~below);
        }
        return removed;
    }

    /// Writes the piece, and returns the rows that it cleared, as bits.
    Column place(Piece piece)
    {
        for (const Point cell : piece.cells())
            columns[cell.x] |= Column{1} << srs::flipped(cell.y);
        return removeFullRows();
    }

    /// Lifts the stack by a row with one hole.
    void raise(int hole)
    {
        for (int x = 0; x < srs::columns; ++x)
            columns[x] = columns[x] << 1 | (x == hole ? 0 : 1);
    }

    std::uint64_t hash() const
    {
        std::uint64_t sum = 0;
        for (int x = 0; x < srs::columns; x += 2)
            sum = std::rotl((sum ^ columns[x] ^ columns[x + 1] << 29) * 0x9e3779b97f4a7c15, 27);
        return sum;
    }

    bool operator==(const Stack&) const = default;
};
} // namespace sf
