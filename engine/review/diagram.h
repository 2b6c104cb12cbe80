#pragma once

#include "review/review.h"
#include "review/sequel.h"

namespace sf {
/// A board with a move and some of the pieces after it, numbered from 1. Rows that the last of them
/// fills are still there.
class Diagram {
public:
    static constexpr int empty = 0;
    static constexpr int stack = -1;

    Diagram() = default;
    Diagram(const Memory& board, Continuation way, int pieces);

    int columns() const { return m_cells.columns(); }

    int floor() const { return m_cells.rows(); }

    int topRow() const { return m_cells.topRow(); }

    /// `empty`, `stack`, or the number of the piece that lies there.
    int at(Point cell) const;
    bool isHole(Point cell) const;
    /// Whether the piece's number is written in this cell.
    bool carriesNumber(Point cell) const;

private:
    Memory m_cells;
};

/// The first row to draw, so that boards side by side show the same rows and a little air.
int commonTopRow(std::initializer_list<Diagram> diagrams, int fewestRows);
} // namespace sf
