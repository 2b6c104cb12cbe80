#pragma once

#include "history/history.h"

#include <span>
#include <string_view>

namespace sf::modern {
/// A well-known way to stack the first bag.
struct Opener {
    std::string_view name;
    /// From the top, with a slash between rows. A row that is cleared on the way keeps its place.
    std::string_view rows;
    bool isForPerfectClear = false; ///< Of four rows, with the second bag.
};

std::span<const Opener> openers();

struct PlayedOpener {
    std::string_view name;
    bool isMirrored = false;
    Frame lastLock = 0; ///< Every piece up to this frame is part of it.
    bool isForPerfectClear = false;
};

/// The opener that a game's first pieces built, if they built one.
std::optional<PlayedOpener> openerOf(const History& game);
} // namespace sf::modern
