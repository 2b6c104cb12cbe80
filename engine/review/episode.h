#pragma once

#include "review/review.h"

namespace sf {
/// A run of errors. One mess is one entry of a review, named by the piece that began it.
struct Episode {
    Verdict first;
    int lastNumber = 0;
    Frame end = 0;
    double cost = 0; ///< Of the whole run.
    int errors = 1;
    /// Whether it begins with a mistake that a player can learn from.
    bool teaches = false;
};

/// In the order of the game. Every inaccuracy and mistake is in one.
std::vector<Episode> episodesOf(const Review& review);
/// The episode that a piece is in, or null.
const Episode* episodeAround(std::span<const Episode> episodes, int number);
} // namespace sf
