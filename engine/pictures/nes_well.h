#pragma once

#include "pictures/pixels.h"

#include <optional>

namespace sf::pictures {
/// Finds the NES board by its bright frame round a black well.
std::optional<Grid> findNesWell(const Pixels& pixels);
} // namespace sf::pictures
