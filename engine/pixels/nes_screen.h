#pragma once

#include "core/tetromino.h"
#include "pixels/nes_cells.h"
#include "pixels/pixels.h"

#include <optional>

namespace sf::pictures {
/// Each is empty if it cannot be read.
struct NesCounters {
    std::optional<int> score;
    std::optional<int> lines;
    std::optional<int> level;
};

/// Reads the parts of the NES's screen, given where its board lies in a picture.
class NesScreen {
public:
    explicit NesScreen(const Grid& board) : m_board(board) {}

    const Grid& board() const { return m_board; }

    /// The counters are far from the board, where a small error in its place has grown. This finds
    /// each one's exact place.
    void alignCounters(const Pixels& pixels);

    NesCells cells(const Pixels& pixels) const;
    /// For a board that is shown without the rest of the screen, where black is otherwise measured.
    NesCells cellsOfBareBoard(const Pixels& pixels) const;
    /// Of the middle of a cell.
    int brightnessOf(const Pixels& pixels, int x, int y) const;
    /// The brightness of a part of the screen that is always black.
    int blackLevel(const Pixels& pixels) const;
    Tetromino nextPiece(const Pixels& pixels) const;
    NesCounters counters(const Pixels& pixels) const;

private:
    /// In the console's pixels.
    struct Counter {
        double x;
        double y;
        int digits;
    };

    struct Number {
        std::optional<int> value;
        double likeness = 0; ///< The sum over its digits.
    };

    double xOf(double consoleX) const
    {
        return m_board.left + (consoleX - 96) * m_board.cellWidth() / 8;
    }

    double yOf(double consoleY) const
    {
        return m_board.top + (consoleY - 48) * m_board.cellHeight() / 8;
    }

    /// The mean of the brightest colour over a square of the console's screen.
    int brightnessAt(const Pixels& pixels, double x, double y, double side) const;
    NesCells::Brightness brightnessOfCells(const Pixels& pixels) const;
    Number read(const Pixels& pixels, Counter counter) const;

    Grid m_board;
    Counter m_score{192, 64, 6};
    Counter m_lines{152, 24, 3};
    Counter m_level{208, 168, 2};
};
} // namespace sf::pictures
