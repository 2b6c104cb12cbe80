#pragma once

#include "history/history.h"

namespace sf {
/// How many frames after its spawn the player can change a piece's course for the next piece.
/// Nothing if the game shows too few adjustments.
std::optional<int> estimateReaction(const History& history, int framesBetweenShifts);
} // namespace sf
