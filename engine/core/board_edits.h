#pragma once

#include "core/position.h"

/// What the editor does to more than one cell at a time.
namespace sf {
/// Fills the row of `hole`, but for that cell. Cells that are filled already keep their colour.
void fillRow(Memory& board, Point hole, Cell cell);
/// Inserts an empty row. Throws `Error` if that would push cells off the top.
void insertEmptyRow(Memory& board, int y);
/// Moves a row one cell to the right (1) or left (-1). What leaves one side enters at the other.
void shiftRow(Memory& board, int y, int direction);
/// Flips left and right. J and L change places, as do S and Z, in the queue too.
void mirror(Position& position);
/// Made wider or narrower at the right. Throws `Error` if that would lose cells, or not fit.
Memory withColumns(const Memory& board, int columns);
/// The piece moved as little as it takes to lie wholly on the board.
Piece nudgedInside(const Memory& board, Piece piece);
} // namespace sf
