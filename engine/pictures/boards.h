#pragma once

#include "pictures/reading.h"

namespace sf::pictures {
/// Reads the board under a grid, as the kind of game that the grid names.
Reading readBoard(const Pixels& pixels, const Grid& grid);
/// Every board in a picture, from left to right and then downwards. Some may be doubtful. If none
/// is found, there is one reading, whose doubt is `NoBoard`.
std::vector<Reading> findBoards(const Pixels& pixels);
} // namespace sf::pictures
