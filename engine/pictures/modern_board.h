#pragma once

#include "pictures/reading.h"

namespace sf::pictures {
/// Whether a row is one plain grey band, and not ten blocks.
bool isMargin(const Pixels& pixels, const Reading& reading, int y);
/// Reads the cells under a grid, the hold and the queue, and leaves out the ghost.
Reading readModernBoard(const Pixels& pixels, const Grid& grid);
} // namespace sf::pictures
