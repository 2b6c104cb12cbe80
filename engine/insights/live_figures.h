#pragma once

#include "core/position.h"
#include "review/figures.h"

namespace sf {
/// The figures of a console's game, from its screens as they come.
class LiveFigures {
public:
    /// The board has the falling piece in it, and the queue the next one.
    void see(const Position& screen);

    /// Since this game came into view.
    int pieces() const { return m_pieces; }

    int drought() const { return m_drought; }

    /// These two are known from the first clear.
    std::optional<double> tetrisRate() const;
    std::optional<double> pace() const;

    int paceLevel() const { return paceLevelFrom(m_last ? m_last->level : 0); }

private:
    std::optional<Position> m_last;
    Efficiency m_efficiency;
    int m_tetrises = 0;
    int m_cells = 0; ///< All that were ever on the board.
    int m_cellsSeen = 0;
    int m_pieces = 0;
    int m_drought = 0;
    Tetromino m_next = Tetromino::None;
};
} // namespace sf
