#pragma once

#include "core/flags.h"

#include <array>
#include <string>

namespace sf {
/// Where a game came from.
enum class Origin : std::uint8_t {
    Played, ///< Here, from its first frame.
    Position,
    File,
    Elsewhere, ///< Observed on a console or another site.
    Puzzle,
};

/// What a player had that others do not.
enum class Help : std::uint16_t {
    Rewound = 1, ///< Played on from an earlier frame.
    Edited = 2,
    Slowed = 4, ///< Advanced frame by frame, or stopped by a breakpoint.
    Coached = 8,
    Unnamed = 16, ///< Earlier releases recorded only that there was some.
    Peeked = 32,  ///< Saw the stack while the game stood still.
};

struct Provenance {
    Origin origin = Origin::Played;
    Flags<Help> help;
    bool typedSeed = false; ///< Whether the player chose the seed.
    /// By `Seat`, the name of the bot that played it. Empty for the user, and for their coach.
    std::array<std::string, 2> bots;

    bool operator==(const Provenance&) const = default;
};
} // namespace sf
