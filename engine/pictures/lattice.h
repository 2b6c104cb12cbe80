#pragma once

#include "pictures/pixels.h"

#include <optional>

namespace sf::pictures {
/// Finds a board of square cells by the eleven upright lines that its grid and its blocks make.
std::optional<Grid> findLattice(const Pixels& pixels);
} // namespace sf::pictures
