#pragma once

#include "history/observation.h"

namespace sf::console {
/// How fast a console ran. Each is empty if the game does not show it.
struct Speed {
    std::optional<Region> region;
    /// The level from which pieces fell two rows a frame, or 0 for none.
    std::optional<int> doubleFrom;
};

/// Goes by how the pieces fall, or else by the rate of DAS. How often the screen was captured says
/// nothing about the console.
Speed speedOf(const Observation& game);
} // namespace sf::console
