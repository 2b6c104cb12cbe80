#pragma once

#include "coach/choices.h"
#include "rules/modern/finesse.h"

namespace sf {
/// How a piece gets under an overhang: it comes straight down, and then takes one more press.
struct WayIn {
    Piece from; ///< Where it is before that press.
    finesse::Press press;
    bool hasLanded; ///< If not, the press has to be timed while the piece falls.

    bool isSpin() const { return press >= finesse::Press::Clockwise; }
};

/// The easiest. Nothing for a place that needs no such press, or that takes more than one.
std::optional<WayIn> wayInto(const Memory& board, const Placement& place, const Setup& setup);
} // namespace sf
