#pragma once

#include "core/memory.h"
#include "pixels/nes_screen.h"
#include "pixels/pixels.h"

namespace sf::pictures {
/// Why a reading cannot be trusted.
enum class Doubt : std::uint8_t {
    None,
    NoBoard,
    Curtain,      ///< The NES's stripes, which hide the stack at the end of a game.
    UnclearCells, ///< Too many are neither a block nor empty.
    NoStack,      ///< The blocks do not stand as a stack does.
};

/// What a picture shows.
struct Reading {
    Grid grid;
    Memory stack; ///< As many rows as the grid.
    Tetromino current = Tetromino::None;
    std::vector<Point> currentCells;
    Tetromino hold = Tetromino::None;
    std::vector<Tetromino> queue;
    NesCounters counters;
    Doubt doubt = Doubt::None;
};

/// Reads the cells under a grid, leaves out the ghost, and sets the falling piece apart.
Reading readCells(const Pixels& pixels, const Grid& grid);
/// Whether a row is grey from wall to wall, as a margin or a shaded band is.
bool isGreyRow(const Memory& board, int y);
/// Whether a cell is bright and of much the same colour all over.
bool isPlainBlock(const Pixels& pixels, const Grid& grid, int x, int y);
} // namespace sf::pictures
