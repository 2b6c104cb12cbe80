#pragma once

#include "coach/perfect/orders.h"

#include <chrono>

namespace sf::perfect {
struct Solution {
    std::vector<PlannedPiece> pieces; ///< In one order in which they can be placed.
    std::vector<int> serves;          ///< Places in `Paths::queues`, rising.
    double orders = 0;
    int softDrops = 0;
};

struct PathsQuestion {
    Problem problem;
    Terms terms;
    Need need = Need::Nothing;
    std::optional<Tetromino> save; ///< A solution serves only the queues for which it leaves this.
};

/// Every set of tiles that clears a board with some queue of a pattern.
struct Paths {
    static constexpr std::size_t mostSolutions = 200'000;
    static constexpr std::size_t mostServings = 10'000'000;

    std::vector<Queue> queues;
    std::vector<Solution> solutions; ///< Those with more orders and fewer soft drops come first.
    int solved = 0;
    std::array<int, tetrominoCount> saves{}; ///< The queues that can leave each piece.
};

/// Nothing if it was cancelled. Throws `Error`.
std::optional<Paths> pathsOf(const PathsQuestion& question, const Pattern& pattern,
                             const Progress& progress);

/// The fewest solutions that serve every queue that can be solved, or the fewest that were found in
/// time.
struct MinimalSet {
    static constexpr std::chrono::seconds patience{5};

    std::vector<int> solutions; ///< Those that serve the most come first.
    int atLeast = 0;

    bool isExact() const { return atLeast == std::ssize(solutions); }
};

MinimalSet minimalSetOf(const Paths& paths, const std::function<bool()>& isCancelled,
                        std::chrono::milliseconds patience = MinimalSet::patience);
} // namespace sf::perfect
