#pragma once

#include "pictures/reading.h"

/// What a game can hold, whatever it looks like.
namespace sf::pictures {
/// Both kinds of game end when the stack passes this.
inline constexpr int playedRows = 20;
inline constexpr int blocksInPiece = 4;

/// The filled cells, row after row from the top left.
std::vector<Point> blocksOf(const Memory& board);
/// The piece that four cells are, in any turn.
Tetromino pieceOf(std::vector<Point> cells);
/// Whether a row is grey from wall to wall, as a margin or a shaded band is.
bool isGreyRow(const Memory& board, int y);
/// Whether its row has more grey blocks than one piece could have left there.
bool isInGarbageRow(const Memory& board, Point cell);
/// Whether a block other than `cells` lies above one of them, with no empty row between.
bool isCovered(const Memory& board, std::span<const Point> cells);
/// The groups of four blocks that hang in the open air in the shape of a piece, from the top.
std::vector<std::vector<Point>> piecesInTheAir(const Memory& board);
/// Takes these cells off the stack, and makes them the falling piece.
void setPieceApart(Reading& reading, const std::vector<Point>& cells);
/// Takes whatever lies above an empty row off the board, and returns where that was.
std::vector<Point> clearTheAir(Memory& board);
/// Why no game could have come to this position, if so. Then the grid is wrong.
Doubt doubtAboutStack(const Reading& reading);
} // namespace sf::pictures
