#pragma once

#include "core/puzzle.h"
#include "review/review.h"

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
double leadOfBest(const Advice& advice, const GameState& state);

/// Boards that were nearly lost make no puzzles, nor does a game that was plainly thrown away.
/// The puzzles are in the game's order, and for the hand that was reviewed. A mistake is left out
/// if the coach judges its position differently once it is taken out of the game.
std::vector<MistakePuzzle> puzzlesFrom(const Timeline& timeline, const Review& review,
                                       const Coach& coach);
} // namespace sf
