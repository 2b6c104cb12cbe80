#pragma once

#include "coach/advice.h"
#include "coach/modern/situation.h"
#include "coach/review/reasons.h"

namespace sf::modern {

/// What comes of a continuation.
struct Sequel {
    Sequel(const GameState& state, Continuation continuation);

    int rows() const { return std::popcount(feat.rows); }

    int spinRowsNow() const { return feat.spin == Spin::Full ? rows() : 0; }

    // Of the move alone.
    Situation after;
    Feat feat;
    bool topsOut = false;
    int cancelled = 0;
    // With the line.
    int attack = 0;
    int finalHeight = 0; ///< With the garbage that has not been cancelled.
    bool isPerfect = false;
    int spinRows = 0;
    int tetrises = 0;
    bool keepsChain = true;

private:
    void add(const LockScore& score);
};

/// The first plain difference between two continuations that matters in a game for `unit`.
Reason reasonFor(const GameState& state, ValueUnit unit, Continuation played, Continuation best);
} // namespace sf::modern
