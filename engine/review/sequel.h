#pragma once

#include "coach/advice.h"
#include "coach/modern/situation.h"

namespace sf {
/// A move, and the best that the coach found to follow it.
struct Continuation {
    Placement move;
    std::span<const Placement> line;
};
} // namespace sf

namespace sf::modern {
/// Whether a T would make a T-spin double or triple now.
bool hasSpinSlot(const Stack& stack);

/// What comes of a continuation.
struct Sequel {
    Sequel(const GameState& state, Continuation continuation);

    int rows() const { return std::popcount(feat.rows); }

    int spinRowsNow() const { return feat.spin == Spin::Full ? rows() : 0; }

    bool leavesSpinSlot() const { return hasSpinSlot(after.stack); }

    Situation before;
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
} // namespace sf::modern
