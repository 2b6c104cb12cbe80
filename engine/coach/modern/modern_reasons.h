#pragma once

#include "coach/advice.h"
#include "coach/review/reasons.h"

namespace sf::modern {
/// A move, and the best that the coach found to follow it.
struct Continuation {
    Placement move;
    std::span<const Placement> line;
};

/// The first plain difference between two continuations that matters in a game for `unit`.
Reason reasonFor(const GameState& state, ValueUnit unit, Continuation played, Continuation best);
} // namespace sf::modern
