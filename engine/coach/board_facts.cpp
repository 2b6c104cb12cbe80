#include "coach/board_facts.h"

#include "coach/modern/srs_search.h"
#include "rules/rules.h"

namespace sf {
BoardFacts::BoardFacts(const GameState& state, std::optional<Piece> placement)
    : m_state(state), m_board(state.memory), m_cleared(placement ? m_board.place(*placement) : 0)
{}

BoardFacts BoardFacts::after(Piece piece) const
{
    BoardFacts later = *this;
    later.m_cleared = later.m_board.place(piece);
    return later;
}

int BoardFacts::coverIn(int x) const
{
    int cells = 0;
    for (int y = m_board.rows() - heightOf(x); y < m_board.rows(); ++y, ++cells)
        if ((m_board.row(y) >> x & 1) == 0)
            return cells;
    return 0;
}

bool BoardFacts::hasTetrisSlot() const
{
    for (int x = 0; x < m_board.columns(); ++x) {
        const int floor = m_board.rows() - heightOf(x);
        int rows = 0;
        while (rows < std::min(4, floor) &&
               (m_board.row(floor - 1 - rows) | 1U << x) == m_board.fullRow())
            ++rows;
        if (rows == 4)
            return true;
    }
    return false;
}

int BoardFacts::heightOf(int x) const
{
    if (x < 0 || x >= m_board.columns())
        return m_board.rows();
    int y = 0;
    while (y < m_board.rows() && (m_board.row(y) >> x & 1) == 0)
        ++y;
    return m_board.rows() - y;
}

int BoardFacts::centreHeight() const
{
    const int middle = m_board.columns() / 2;
    return std::max(
        {heightOf(middle - 2), heightOf(middle - 1), heightOf(middle), heightOf(middle + 1)});
}

int BoardFacts::holesIn(int x) const
{
    int holes = 0;
    for (int y = m_board.rows() - heightOf(x); y < m_board.rows(); ++y)
        holes += (m_board.row(y) >> x & 1) == 0 ? 1 : 0;
    return holes;
}

int BoardFacts::linesToBurn() const
{
    int rows = 0;
    unsigned emptyBelow = 0;
    for (int y = m_board.rows() - 1; y >= 0; --y) {
        rows += (m_board.row(y) & emptyBelow) != 0 ? 1 : 0;
        emptyBelow |= ~m_board.row(y);
    }
    return rows;
}

BoardFacts::Step BoardFacts::steepestStep() const
{
    const std::optional<int> kept = well();
    Step steepest;
    for (int x = 0; x + 1 < m_board.columns(); ++x)
        if (const int rows = std::abs(heightOf(x) - heightOf(x + 1));
            rows > steepest.rows && kept != x && kept != x + 1)
            steepest = {x, rows};
    return steepest;
}

std::optional<int> BoardFacts::cellsToTetris() const
{
    const std::optional<int> kept = well();
    if (!kept)
        return std::nullopt;
    int cells = 0;
    for (int row = 1; row <= 4; ++row)
        cells += m_board.columns() - 1 -
                 std::popcount(m_board.row(std::max(m_board.rows() - heightOf(*kept) - row, 0)));
    return cells;
}

int BoardFacts::cellsOverHoles() const
{
    int cells = 0;
    unsigned emptyBelow = 0;
    for (int y = m_board.rows() - 1; y >= 0; --y) {
        cells += std::popcount(m_board.row(y) & emptyBelow);
        emptyBelow |= ~m_board.row(y);
    }
    return cells;
}

int BoardFacts::deepGaps() const
{
    int gaps = 0;
    for (int x = 0; x < m_board.columns(); ++x)
        gaps += depthOf(x) >= 3 ? 1 : 0;
    return gaps;
}

int BoardFacts::gapDepth() const
{
    int sum = 0;
    int deepest = 0;
    for (int x = 0; x < m_board.columns(); ++x) {
        sum += std::max(depthOf(x), 0);
        deepest = std::max(deepest, depthOf(x));
    }
    return sum - deepest;
}

std::optional<int> BoardFacts::well() const
{
    int lowest = 0;
    for (int x = 1; x < m_board.columns(); ++x)
        lowest = heightOf(x) <= heightOf(lowest) ? x : lowest;
    // A hole below the gap's floor shows that the real well, there or elsewhere, has been covered.
    for (int x = 0; x < m_board.columns(); ++x) {
        const int above = m_board.rows() - 1 - heightOf(lowest);
        const bool isAsLow = heightOf(x) == heightOf(lowest);
        if (x != lowest && (isAsLow || above < 0 || (m_board.row(above) >> x & 1) == 0))
            return std::nullopt;
    }
    return depthOf(lowest) >= 2 && !hasHoleIn(lowest) ? std::optional(lowest) : std::nullopt;
}

int BoardFacts::roughness(int tallest) const
{
    int sum = 0;
    for (int x = 1; x < m_board.columns(); ++x)
        sum += std::min(std::abs(heightOf(x) - heightOf(x - 1)), tallest);
    return sum;
}

bool BoardFacts::blocksSpawnOf(Tetromino type) const
{
    const Piece spawned = ruleSetOf(m_state.setup.rules).spawned(type, m_state.setup);
    return std::ranges::any_of(
        spawned.cells(), [&](Point cell) { return (m_board.row(cell.y) >> cell.x & 1) != 0; });
}

bool BoardFacts::reaches(int x, int tapGap) const
{
    return std::ranges::any_of(placementsOf(Tetromino::I, tapGap),
                               [&](Piece piece) { return piece.turn == 1 && piece.x == x; });
}

bool BoardFacts::isReadyForTetris(int tapGap) const
{
    return std::ranges::any_of(placementsOf(Tetromino::I, tapGap),
                               [&](Piece piece) { return BitBoard(m_board).place(piece) == 4; });
}

int BoardFacts::cleanPlacesFor(Tetromino type, int tapGap) const
{
    return static_cast<int>(std::ranges::count_if(placementsOf(type, tapGap), [&](Piece piece) {
        BitBoard board = m_board;
        board.place(piece);
        return board.holes() <= holes();
    }));
}

int BoardFacts::piecesTakenCleanly(int tapGap) const
{
    return static_cast<int>(std::ranges::count_if(
        tetrominoes, [&](Tetromino type) { return takesCleanly(type, tapGap); }));
}

std::vector<Piece> BoardFacts::placementsOf(Tetromino type, int tapGap) const
{
    const RuleSet& rules = ruleSetOf(m_state.setup.rules);
    const Piece spawned = rules.spawned(type, m_state.setup);
    const int level = rules.levelAfter(m_state, m_cleared);
    std::vector<Piece> pieces;
    if (spawned.hasKicks())
        findSrsPlacements(m_board, spawned, pieces);
    else
        findTapPlacements(m_board, spawned,
                          m_state.classic.doubled
                              ? Pace::fromSpawn(1, tapGap, 2)
                              : Pace::fromSpawn(rules.framesPerRow(m_state.setup, level), tapGap),
                          pieces);
    return pieces;
}
} // namespace sf
