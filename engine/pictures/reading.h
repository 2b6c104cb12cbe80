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
    UnclearCells, ///< They are neither a block nor empty.
    UnclearEdges, ///< The walls or the floor cannot be seen, or are not where the grid ends.
    CutOff,       ///< The stack goes on beyond the picture.
    TooHigh,
    FullRows, ///< No one piece could have filled them.
    Floating,
    NoStack,
};

/// What a picture shows of one board.
struct Reading {
    Grid grid;
    Memory stack; ///< As many rows as the grid.
    Tetromino current = Tetromino::None;
    std::vector<Point> currentCells;
    Tetromino hold = Tetromino::None;
    std::vector<Tetromino> queue;
    NesCounters counters;
    Doubt doubt = Doubt::None;

    /// The level decides what a move is worth on the NES, so it must not be guessed in silence.
    bool lacksLevel() const { return grid.style == Style::Nes && !counters.level; }
};
} // namespace sf::pictures
