#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
/// Finds NES boards by their thick frames, the surest first. The statistics have nearly its shape,
/// but a thin frame and no next box beside them.
std::vector<Grid> findNesWells(const Pixels& pixels);
/// Every board that has the next box beside it, from left to right.
std::vector<Grid> findNesScreens(const Pixels& pixels);
/// Moves a board that is roughly in place to where this picture shows it.
Grid refitted(const Pixels& pixels, const Grid& board);
/// Whether the frames of the board and the next box can be seen. In a menu or a pause they cannot.
bool showsNesScreen(const Pixels& pixels, const Grid& board);
/// Whether the next box stands where it should beside this board.
bool hasNextBox(const Pixels& pixels, const Grid& board);
} // namespace sf::pictures
