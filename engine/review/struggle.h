#pragma once

#include "review/ending.h"

namespace sf {
/// A stack with more holes than this is not safe, however low it is.
inline constexpr int harmlessHoles = 2;

/// The last stretch of a game that topped out, from when its stack was last safe.
struct Struggle {
    const Timeline& timeline;
    const Review& review;
    std::span<const Verdict> verdicts; ///< Never empty.
    const Episode* origin = nullptr;   ///< The episode that began it, if one did.
    /// The piece after which the stack always had holes, unless the origin had begun by then.
    const Verdict* spoiler = nullptr;
    std::span<const Verdict> abandoned; ///< As `abandonedIn` gives them.

    /// The pieces after the first of the origin, or all of the struggle if there is no origin.
    std::span<const Verdict> aftermath() const;
    /// The costliest mistake of those, or null.
    const Verdict* worstOfAftermath() const;
};

/// The review must have verdicts.
Struggle struggleIn(const Timeline& timeline, const Review& review,
                    std::span<const Episode> episodes);

/// What kept a stack from coming down while some pieces were played.
struct Hindrance {
    int drought = 0;       ///< The longest, if it counts as one, and otherwise 0.
    int endOfDrought = 0;  ///< The number of its last piece.
    bool hadHoles = false; ///< For most of those pieces.
    bool wasEverClean = false;
    int lines = 0; ///< That they cleared.
    /// The first piece with which the coach would have cleared lines, and the player did not.
    std::optional<int> missedBurn;
};

Hindrance hindranceIn(const Timeline& timeline, std::span<const Verdict> verdicts);
} // namespace sf
