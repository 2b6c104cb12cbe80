#pragma once

#include "review/review.h"

namespace sf {
/// What a review compares between two placements. All of it is after any clear.
struct Facts {
    int holes = 0;
    int height = 0;
    int cleared = 0;
    int linesToBurn = 0; ///< Before every hole is open.
    bool isReadyForTetris = false;
    std::vector<Tetromino> withoutCleanPlace;
    double risk = 0;
    // Only where clears attack.
    int attackInLine = 0;
    // Within the three pieces that a person plans.
    int attackSoon = 0;
    int cancelled = 0;
    int dug = 0;
    int heightSoon = 0; ///< With the garbage that has not been cancelled.
    bool keepsBackToBack = false;
};

struct FactsOfBoth {
    Facts played;
    Facts best;
};

FactsOfBoth factsOf(const GameState& state, const Verdict& verdict, const Hand& hand);
} // namespace sf
