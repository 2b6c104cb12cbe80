#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
/// Finds modern boards by their two pale walls and their floor, for games that draw no grid. The
/// widest comes first.
std::vector<Grid> findWalls(const Pixels& pixels);
} // namespace sf::pictures
