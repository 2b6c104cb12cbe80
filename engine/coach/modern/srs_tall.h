#pragma once

#include "coach/modern/srs_search.h"

namespace sf {
/// Adds to `landings` for any stack and either gravity. It is some ten times slower than the flood.
void findLandingsByColumn(const Stack& stack, Piece start, Gravity gravity,
                          const ModernRules& rules, std::vector<Landing>& landings);
} // namespace sf
