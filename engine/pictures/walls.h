#pragma once

#include "pixels/pixels.h"

#include <optional>

namespace sf::pictures {
/// Finds a modern board by its two pale walls and its floor, for games that draw no grid.
std::optional<Grid> findWalls(const Pixels& pixels);
} // namespace sf::pictures
