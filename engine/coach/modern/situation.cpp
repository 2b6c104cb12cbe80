#include "coach/modern/situation.h"

namespace sf::modern {
namespace {
/// The roof of a T-spin triple covers this many cells, and nothing useful covers more.
constexpr int mostCovered = 4;

int cellsCoveredBy(Piece piece, const std::array<int, srs::columns>& heights)
{
    int covered = 0;
    const Shape cells = piece.cells();
    for (const Point cell : cells)
        if (std::ranges::count(cells, cell + Point{0, 1}) == 0)
            covered += std::max(srs::flipped(cell.y) - heights[cell.x], 0);
    return covered;
}
} // namespace

const std::vector<Placement>& MoveFinder::movesIn(const Situation& situation,
                                                  const Horizon& horizon)
{
    m_moves.clear();
    const Tetromino falling = horizon.at(situation.next);
    if (falling == Tetromino::None || !situation.stack.fits(srs::spawned(falling, m_headroom)))
        return m_moves;
    add(situation.stack, falling, false);
    const Tetromino other =
        situation.hold != Tetromino::None ? situation.hold : horizon.at(situation.next + 1);
    if (other != Tetromino::None && other != falling &&
        situation.stack.fits(srs::spawned(other, m_headroom)))
        add(situation.stack, other, true);
    return m_moves;
}

void MoveFinder::add(const Stack& stack, Tetromino type, bool usesHold)
{
    findLandings(stack, srs::spawned(type, m_headroom), m_gravity, m_instructions, m_landings);
    std::array<int, srs::columns> heights{};
    for (int x = 0; x < srs::columns; ++x)
        heights[x] = stack.heightOf(x);
    for (const Landing& landing : m_landings)
        if (!srs::locksOut(landing.piece, m_headroom) &&
            cellsCoveredBy(landing.piece, heights) <= mostCovered)
            m_moves.push_back({landing.piece, usesHold, landing.spin});
}
} // namespace sf::modern
