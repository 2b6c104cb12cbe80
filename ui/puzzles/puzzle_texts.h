#pragma once

#include "input/bindings.h"
#include "puzzles/trainer.h"

/// Puzzles in words.
namespace sf {
/// Such as "Clear 4 lines with 3 pieces".
QString goalSentence(const Puzzle& puzzle);
QString gradeName(int grade);
/// How the try stands, or why it failed.
QString statusOf(const Trainer& trainer);
/// What the board says between tries. Empty where there is no puzzle.
QString captionOf(const Trainer& trainer, const Bindings& bindings);
} // namespace sf
