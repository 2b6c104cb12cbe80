#pragma once

#include "coach/choices.h"

namespace sf::modern {
/// Each frame's buttons for the way with the fewest presses. Nothing if the piece has been moved
/// already, or if that way does not lead to the placement on this board.
std::optional<std::vector<Buttons>> finesseRouteTo(GameState state, const Placement& placement);
} // namespace sf::modern
