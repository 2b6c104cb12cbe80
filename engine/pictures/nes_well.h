#pragma once

#include "pictures/pixels.h"

#include <optional>

namespace sf::pictures {
/// Finds the NES board by its thick frame. The statistics have nearly its shape, but a thin frame
/// and no next box beside them.
std::optional<Grid> findNesWell(const Pixels& pixels);
/// Whether the next box stands where it should beside this board.
bool hasNextBox(const Pixels& pixels, const Grid& board);
} // namespace sf::pictures
