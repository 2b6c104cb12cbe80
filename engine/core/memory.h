#pragma once

#include "core/piece.h"

#include <bit>
#include <span>

namespace sf {
/// 0 for empty, else a piece's letter or `garbageCell`.
using Cell = std::uint8_t;
inline constexpr Cell emptyCell = 0;
inline constexpr Cell garbageCell = 'X';

constexpr Cell cellOf(Tetromino type)
{
    return static_cast<Cell>(letterOf(type));
}

/// What lies above row 0.
enum class Ceiling : std::uint8_t {
    Open,
    Solid,
    Wraps, ///< The end of the cartridge's 256 cells.
};

struct BoardSize {
    std::uint8_t columns = 10;
    std::uint8_t rows = 20;
    Ceiling ceiling = Ceiling::Open;
    constexpr bool operator==(const BoardSize&) const = default;
};

struct StackShape {
    std::int16_t height = 0; ///< Of the tallest column.
    std::int16_t holes = 0;  ///< Empty cells with a filled one somewhere above them.
    constexpr bool operator==(const StackShape&) const = default;
};

/// Counts empty cells with a filled one somewhere above them. `rowBits(y)` has a bit for each
/// filled cell of a row.
template <typename RowBits>
int countHoles(int top, int rows, RowBits rowBits)
{
    int holes = 0;
    unsigned covered = 0;
    for (int y = top; y < rows; ++y) {
        const unsigned row = rowBits(y);
        holes += std::popcount(covered & ~row);
        covered |= row;
    }
    return holes;
}

/// The board: one line of bytes, row after row from the top left.
class Memory {
public:
    static constexpr int capacity = 512;
    static constexpr int cartridgeCells = 256;

    constexpr Memory() = default;

    constexpr explicit Memory(BoardSize size) : m_size(size) {}

    constexpr BoardSize size() const { return m_size; }

    constexpr int columns() const { return m_size.columns; }

    constexpr int rows() const { return m_size.rows; }

    constexpr bool contains(Point p) const
    {
        return p.x >= 0 && p.x < columns() && p.y >= 0 && p.y < rows();
    }

    constexpr int indexOf(Point p) const
    {
        const int index = p.y * columns() + p.x;
        return index < 0 ? index + cartridgeCells : index;
    }

    constexpr Point pointOf(int index) const { return {index % columns(), index / columns()}; }

    constexpr Cell operator[](Point p) const { return m_cells[indexOf(p)]; }

    constexpr Cell& operator[](Point p) { return m_cells[indexOf(p)]; }

    /// Every byte that the rules can touch, drawn or not.
    std::span<const Cell> bytes() const { return std::span(m_cells).first(byteCount()); }

    std::span<Cell> bytes() { return std::span(m_cells).first(byteCount()); }

    [[gnu::always_inline]] constexpr bool isFree(Point p) const
    {
        if (contains(p)) [[likely]]
            return m_cells[p.y * columns() + p.x] == emptyCell;
        if (p.x < 0 || p.x >= columns() || p.y >= rows())
            return false;
        return m_size.ceiling == Ceiling::Wraps ? (*this)[p] == emptyCell
                                                : m_size.ceiling == Ceiling::Open;
    }

    // Inlined, a candidate never has to be packed into bytes: replay is twice as fast.
    [[gnu::always_inline]] constexpr bool fits(Piece piece) const
    {
        const Shape& shape = shapeOf(piece.set, piece.type, piece.turn);
        const Point pivot = piece.pivot();
        return isFree(pivot + shape[3]) && isFree(pivot + shape[2]) && isFree(pivot + shape[1]) &&
               isFree(pivot + shape[0]);
    }

    /// Where the piece would land: the ghost.
    constexpr Piece dropped(Piece piece) const
    {
        while (fits(piece.moved(0, 1)))
            piece = piece.moved(0, 1);
        return piece;
    }

    /// Cells above the board are lost, unless the ceiling wraps.
    void write(Piece piece);
    bool isRowFull(int y) const;
    /// Bit x is set where column x is filled.
    unsigned rowBits(int y) const;
    /// Moves the first `count` cells on by one row, and empties the top row.
    void sink(int count);

    void removeRow(int y) { sink(y * columns()); }

    /// Removes every full row, and returns their numbers as bits.
    std::uint64_t removeFullRows();
    /// Lifts row `y` and those above it, losing the top one, and leaves row `y` empty.
    void insertRow(int y);

    void clear() { m_cells.fill(emptyCell); }

    /// The first row with a filled cell; `rows()` on an empty board.
    int topRow() const;
    StackShape measure() const;

    bool operator==(const Memory&) const = default;

private:
    constexpr std::size_t byteCount() const
    {
        return m_size.ceiling == Ceiling::Wraps ? cartridgeCells : columns() * rows();
    }

    std::array<Cell, capacity> m_cells{};
    BoardSize m_size;
};
} // namespace sf
