#pragma once

#include "core/position.h"

#include <QStringList>

/// The pieces of text that positions, recordings and the command line share.
namespace sf {
/// A row of cells, with `.` for empty.
QString rowText(const Memory& board, int y);
/// From the highest filled row down to the floor.
QStringList rowsOf(const Memory& board);
/// The cell that a character stands for, in any of the ways that people type one.
std::optional<Cell> cellFromCharacter(QChar character);
/// Stands rows on the floor of an empty board. Throws `Error`.
Memory boardFromRows(const QStringList& rows, BoardSize size);

QString lettersOf(std::span<const Tetromino> pieces);
/// Empty for `Tetromino::None`.
QString lettersOf(Tetromino piece);
/// Piece letters in either case; spaces, commas and dashes are passed over. Throws `Error`.
std::vector<Tetromino> parseQueue(const QString& text);
/// One letter, or none. Throws `Error`.
Tetromino parsePiece(const QString& text);
} // namespace sf
