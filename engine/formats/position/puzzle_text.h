#pragma once

#include "core/memory.h"
#include "core/puzzle.h"

#include <QString>

/// The values of a position's `goal` and `answer`, which docs/formats.md describes.
namespace sf {
/// Such as "T-spin, 2 lines in 3 pieces". A goal that names no number of pieces gets 0. Throws
/// `Error`.
Puzzle parseGoal(const QString& text);
QString goalText(const Puzzle& puzzle);

/// Such as "O a1 b1 a2 b2, I c1 d1 e1 f1": columns are letters, and rows count from the floor.
/// Throws `Error`.
std::vector<PlannedPiece> parseAnswer(const QString& text, BoardSize board);
QString answerText(std::span<const PlannedPiece> answer, BoardSize board);
} // namespace sf
