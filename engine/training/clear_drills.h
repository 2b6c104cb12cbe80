#pragma once

#include "coach/perfect/paths.h"
#include "training/exercise.h"

/// Drills of perfect clears. `practices.h` has the table of all drills.
namespace sf {
/// An exercise for each of those solutions, in a random order, with random queues that it serves.
/// The scene has the board, the rules and any held piece.
PuzzleSet drillOfSolutions(const Scene& setUp, const perfect::Paths& paths,
                           std::span<const int> solutions, Random random);

/// An empty board, and a fresh bag.
Exercise firstOfEndlessClears(Random random);
/// Goes on with the pieces that the clear at the timeline's end has left.
Exercise nextOfEndlessClears(const Timeline& timeline, Random random);

/// Such as "63% of queues allow it", for a shape or a perfect clear with a pattern. Empty for any
/// other puzzle, and if it was cancelled.
QString oddsOf(const Scene& scene, const std::function<bool()>& isCancelled);
} // namespace sf
