#pragma once

#include "core/memory.h"
#include "pictures/pixels.h"

namespace sf::pictures {
/// What a picture shows.
struct Reading {
    Grid grid;
    Memory stack; ///< As many rows as the grid.
    Tetromino current = Tetromino::None;
    std::vector<Point> currentCells;
    Tetromino next = Tetromino::None;
};

/// Reads the cells under a grid, leaves out the ghost, and sets the falling piece apart.
Reading readCells(const Pixels& pixels, const Grid& grid);
/// Whether a cell is bright and of much the same colour all over.
bool isPlainBlock(const Pixels& pixels, const Grid& grid, int x, int y);
} // namespace sf::pictures
