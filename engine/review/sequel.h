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

/// The hole in the highest row of garbage.
struct GarbageHole {
    int x = 0;
    int cover = 0; ///< The cells that lie over it.
};

std::optional<GarbageHole> topHoleIn(const Situation& situation);

/// What comes of a continuation under Modern's rules, piece by piece.
struct Sequel {
    struct Step {
        Placement move;
        Situation after;
        bool isPerfect = false;
        int rows = 0;
        int tSpinRows = 0; ///< Of a T-spin that is no mini.
        int tetrises = 0;
        int attack = 0;
        int cancelled = 0;
        int dug = 0; ///< Rows of garbage cleared.

        /// With the garbage that has risen, or still will.
        int height() const { return after.stack.height() + after.risen + after.waiting; }
    };

    static constexpr std::size_t wholeLine = 99;

    Sequel(const GameState& state, Continuation continuation);

    const Step& now() const { return steps.front(); }

    /// The last of the first `pieces`.
    const Step& by(std::size_t pieces) const { return steps[std::min(pieces, steps.size()) - 1]; }

    /// Whether the move leaves more on top of the garbage hole than there was.
    bool coversGarbageHole() const;
    /// Over the first `pieces`.
    int total(int Step::*count, std::size_t pieces = wholeLine) const;
    /// How many pieces it takes for the total to reach `least`. Nothing if more than `most`.
    std::optional<std::size_t> piecesUntil(int Step::*count, int least, std::size_t most) const;

    Situation before;
    std::vector<Step> steps; ///< The move itself is the first.
    bool topsOut = false;
};
} // namespace sf::modern
