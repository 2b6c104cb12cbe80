#include "insights/live_figures.h"

namespace sf {
void LiveFigures::see(const Position& screen)
{
    constexpr int cellsOfAPiece = 4;
    if (m_last && (screen.lines < m_last->lines || screen.score < m_last->score))
        *this = {};
    int cells = screen.lines * screen.board.columns();
    for (int y = 0; y < screen.board.rows(); ++y)
        for (int x = 0; x < screen.board.columns(); ++x)
            cells += screen.board[{x, y}] != emptyCell ? 1 : 0;
    if (const int cleared = m_last ? screen.lines - m_last->lines : 0;
        cleared > 0 && cleared <= 4) {
        m_efficiency.add(cleared);
        m_tetrises += cleared / 4;
    }
    // A clear's animation and a piece that pokes out of the top only hide cells for a while.
    const bool hasSpawned = cells == m_cells + cellsOfAPiece;
    if (hasSpawned) {
        ++m_pieces;
        m_drought = m_next == Tetromino::I ? 0 : m_drought + 1;
    }
    // After a gap the count starts afresh, once two screens agree on it.
    const bool hasJumped = std::abs(cells - m_cells) > cellsOfAPiece && cells == m_cellsSeen &&
                           (cells > m_cells || cells == cellsOfAPiece);
    if (hasSpawned || hasJumped || !m_last)
        m_cells = cells;
    if (cells == m_cells && !screen.queue.empty())
        m_next = screen.queue.front();
    m_cellsSeen = cells;
    m_last = screen;
}

std::optional<double> LiveFigures::tetrisRate() const
{
    return m_efficiency.lines() > 0 ? std::optional(4.0 * m_tetrises / m_efficiency.lines())
                                    : std::nullopt;
}

std::optional<double> LiveFigures::pace() const
{
    if (!m_last || m_efficiency.lines() == 0)
        return std::nullopt;
    GameState state;
    state.score = m_last->score;
    state.lines = m_last->lines;
    state.level = m_last->level;
    return paceOf(state, m_efficiency.value(), paceLevel());
}
} // namespace sf
