#pragma once

#include "coach/perfect/orders.h"

namespace sf::perfect {
/// A shape that is to be built on a field.
struct Build {
    Stack field;
    std::vector<std::vector<Tile>> cuttings; ///< The ways to cut it into pieces. Any will do.

    static Build of(const Memory& field, std::span<const PlannedPiece> pieces);
    /// The grey cells are the field. Throws `Error` if the colours are no whole pieces.
    static Build ofPicture(const Memory& picture);
    Build mirrored() const;
};

/// How many queues can play each build, any of them and all of them.
struct Cover {
    std::vector<int> each;
    int any = 0;
    int all = 0;
    int total = 0;
};

/// Nothing if it was cancelled. Throws `Error`.
std::optional<Cover> coverOf(std::span<const Build> builds, const Pattern& pattern,
                             const Terms& terms, Need need, const Progress& progress);
} // namespace sf::perfect
