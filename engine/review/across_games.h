#pragma once

#include "review/review.h"

/// What the reviews of several games have in common.
namespace sf {
struct MistakeCost {
    QString kind; ///< As `keyOf` gives it.
    int count = 0;
    double share = 0; ///< Of what mistakes cost, from 0 to 1.
};

/// Costliest first. Each game has the same weight, so that one lost game does not drown the rest.
std::vector<MistakeCost> costliestMistakes(std::span<const Review> reviews);
/// Which pieces, side and level most misdrops and hangs had, as a sentence. Empty if there are too
/// few to tell.
QString misdropPattern(std::span<const Review> reviews);
} // namespace sf
