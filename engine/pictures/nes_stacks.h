#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
struct NesStack {
    Grid grid;
    /// Whether the walls and the floor are known. If not, the grid may be whole cells off.
    bool isPlaced = false;
};

/// Finds boards by their blocks, which on the NES stand apart on black. It needs no frame, so it
/// serves for crops and broadcasts. The one with most blocks comes first.
std::vector<NesStack> findNesStacks(const Pixels& pixels);
} // namespace sf::pictures
