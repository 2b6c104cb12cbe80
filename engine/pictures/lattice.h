#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
/// Finds a board of square cells by the eleven upright lines that its grid and its blocks make.
/// The likeliest comes first.
std::vector<Grid> findLattices(const Pixels& pixels);
} // namespace sf::pictures
