#pragma once

#include "review/sequel.h"

namespace sf {
/// A board with a move and some of the pieces after it, numbered from 1. Rows that the last of them
/// fills are still there.
class Diagram {
public:
    Diagram() = default;
    /// The stack and the garbage that is waiting.
    explicit Diagram(const GameState& state);
    Diagram(const GameState& state, Continuation way, int pieces);

    int columns() const { return m_cells.columns(); }

    int floor() const { return m_cells.rows(); }

    int topRow() const;

    /// The letter of a cell of the stack, which tells garbage from pieces. Else `emptyCell`.
    Cell stackAt(Point cell) const;
    /// The number of the piece that lies there, or 0.
    int numberAt(Point cell) const;
    /// Whether the piece's number is written in this cell.
    bool carriesNumber(Point cell) const;

    /// Whether the pieces that are drawn fill the row, so that it is cleared.
    bool isFilled(int y) const;

    bool operator==(const Diagram&) const = default;

    int waiting = 0;              ///< Rows of garbage, drawn as a bar beside the board.
    std::vector<Point> marks;     ///< Cells that are crossed, such as the holes that were made.
    std::vector<Shape> followers; ///< Where the next pieces go, drawn as outlines from 2 on.
    std::optional<Piece> ghost;   ///< Where the piece is before the press that tucks or spins it.

private:
    Memory m_cells;
};

/// Where the first pieces after a move go, in the rows of the board before it.
std::vector<Shape> followersOf(const GameState& state, Continuation way, std::size_t count);
/// The first row to draw, so that boards side by side show the same rows and a little air.
int commonTopRow(std::initializer_list<Diagram> diagrams, int fewestRows);
} // namespace sf
