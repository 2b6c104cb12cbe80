#pragma once

#include "core/piece.h"
#include "formats/console/screen.h"

#include <bitset>
#include <span>
#include <vector>

namespace sf::console {
/// Which cells are filled, from the top left. Colours are often misread, so they are not used.
using Cells = std::bitset<static_cast<std::size_t>(columns* rows)>;

/// Several times as fast as a test with `~`, which the tracker would ask for millions of times.
inline bool isWithin(const Cells& part, const Cells& whole)
{
    return (part & whole) == part;
}

Cells filledCellsOf(const Screen& screen);
/// The cells of the rows from `first` up to, but not including, `end`.
Cells rowsFrom(int first, int end);
/// The row of the highest cell, or `rows` if there is none.
int topRowOf(const Cells& cells);
/// The cells of the rows that are full.
Cells fullRowsOf(const Cells& cells);

/// Nothing if the piece reaches past a wall or the floor.
std::optional<Cells> cellsInView(Piece piece);

struct Pose {
    Piece piece;
    Cells cells;                   ///< Those that are in view: a piece may reach above the board.
    std::optional<Cells> oneLower; ///< Nothing on the floor.
};

/// Every way in which a piece can show just these cells.
std::vector<Piece> piecesShowing(const Cells& cells);
/// Every way in which a piece of that type can lie within these cells.
std::vector<const Pose*> posesWithin(const Cells& cells, Tetromino type);

/// A place where a piece can lock, and the stack that it leaves.
struct Landing {
    const Pose* pose;
    Cells stack;
    Cells fullRows; ///< Before they go.

    int cleared() const { return static_cast<int>(fullRows.count()) / columns; }
};

std::vector<Landing> landingsOn(const Cells& stack);
} // namespace sf::console
