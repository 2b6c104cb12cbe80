#pragma once

#include "puzzles/puzzle_sets.h"

namespace sf {
inline constexpr int secondsADay = 600;
inline constexpr int newPuzzlesADay = 10;

/// About ten minutes: what is due, the drills for the costliest weaknesses, new mistakes of the
/// player's, and shipped puzzles. All that is new is for the rules of their latest games, or else
/// for `rules`. It is for the library's thread.
PuzzleSet todaysPuzzles(Library* library, QDate today, Rules rules);
} // namespace sf
