#pragma once

#include "coach/review/review.h"
#include "core/puzzle.h"

namespace sf {
/// A mistake of a reviewed game, set as a puzzle.
struct MistakePuzzle {
    Verdict verdict;
    Setup setup;
    Position position;
    Puzzle puzzle;
    bool isFair = false; ///< Every other placement is clearly worse than the answer.
};

/// How many times the cost of an inaccuracy lies between the best of the advice and the next best
/// place. It is 0 where there is no other place.
double leadOfBest(const Advice& advice, const GameState& state, const Coach& coach);

/// In the game's order, and for the review's hand. A mistake is left out if it is none, or has
/// another answer, once its position stands alone.
std::vector<MistakePuzzle> puzzlesFrom(const Timeline& timeline, const Review& review,
                                       const Coach& coach);
} // namespace sf
