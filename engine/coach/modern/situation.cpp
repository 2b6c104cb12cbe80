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
    const ModernRules& rules = *horizon.rules;
    const auto addIfItFits = [&](Tetromino type, bool usesHold) {
        const bool fits = type != Tetromino::None && !situation.blocks(type, rules);
        if (fits)
            add(situation, type, usesHold, rules);
        return fits;
    };
    if (!addIfItFits(falling, false))
        return m_moves;
    const Tetromino other =
        situation.hold != Tetromino::None ? situation.hold : horizon.at(situation.next + 1);
    if (other != falling)
        addIfItFits(other, true);
    return m_moves;
}

void MoveFinder::add(const Situation& situation, Tetromino type, bool usesHold,
                     const ModernRules& rules)
{
    const Stack& stack = situation.stack;
    findLandings(stack, situation.startOf(type, rules), m_gravity, m_instructions, m_landings,
                 rules);
    std::array<int, srs::columns> heights{};
    for (int x = 0; x < srs::columns; ++x)
        heights[x] = stack.heightOf(x);
    for (const Landing& landing : m_landings)
        if (!srs::locksOut(landing.piece.moved(0, -situation.risen), rules.headroom) &&
            cellsCoveredBy(landing.piece, heights) <= mostCovered)
            m_moves.push_back({landing.piece, usesHold, landing.spin});
}
} // namespace sf::modern
