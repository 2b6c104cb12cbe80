#pragma once

#include "coach/advice.h"
#include "coach/review/reasons.h"

namespace sf::modern {

/// The first plain difference between two continuations that matters in a game for `unit`.
Reason reasonFor(const GameState& state, ValueUnit unit, Continuation played, Continuation best);
} // namespace sf::modern
