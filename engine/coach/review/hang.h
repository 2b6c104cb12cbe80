#pragma once

#include "coach/advice.h"
#include "history/queries.h"

#include <string>

namespace sf {
/// A piece that was on its way to a better place, and was stopped by the stack.
struct Slip {
    Frame frame = 0; ///< The last on which there was room for the shift.
    int shift = 0;   ///< Which of the piece's shifts it was, from 1.
    int framesLate = 0;
    std::optional<int> charge; ///< At the spawn, if the shift was left to DAS.
};

/// Only the buttons show what the player meant, so this finds nothing in an imported game. `good`
/// are placements that would have been no mistake.
std::optional<Slip> findSlip(const History& history, Move move, std::span<const Piece> good);
/// Such as "spawned with DAS 10; the third shift came two frames late".
std::string sentenceFor(const Slip& slip);
} // namespace sf
