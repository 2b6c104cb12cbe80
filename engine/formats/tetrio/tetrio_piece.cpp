#include "formats/tetrio/tetrio_piece.h"

#include "rules/modern/srs.h"

#include <cmath>

namespace sf::tetrio {
namespace {
bool isWhole(double value)
{
    return value == std::floor(value);
}
} // namespace

Piece FallingPiece::poseAt(int turn, int x, double y) const
{
    const Point corner{x, srs::flipped(static_cast<int>(std::floor(y)))};
    return Piece::at(m_type, ShapeSet::Srs, turn, corner + boxOf(ShapeSet::Srs, m_type).pivot);
}

bool FallingPiece::liftClear()
{
    for (double lift = 0; m_y + lift < srs::rows; ++lift)
        if (fitsAt(m_turn, m_x, m_y + lift)) {
            m_y += lift;
            m_lowest += lift;
            return true;
        }
    return false;
}

bool FallingPiece::makeWay()
{
    if (!fits() && fitsAt(m_turn, m_x, m_y + 1))
        ++m_y;
    return fits();
}

bool FallingPiece::shift(int direction)
{
    if (!fitsAt(m_turn, m_x + direction, m_y))
        return false;
    m_x += direction;
    m_resets = std::min(m_resets + 1, 31);
    return true;
}

std::optional<Spin> FallingPiece::rotate(int quarters)
{
    const int turn = (m_turn + quarters) % 4;
    const double base = m_turns > m_options->lockResets + 15 ? m_y : std::ceil(m_y) - 0.1;
    int test = srs::firstTestOf(quarters) - 1;
    for (const Point kick : srs::listKicks(m_options->rules.rotation, pose(), quarters)) {
        ++test;
        const double y = kick == Point{} ? m_y : base + kick.y;
        if (!fitsAt(turn, m_x + kick.x, y))
            continue;
        m_x += kick.x;
        m_y = y;
        m_resets = std::min(m_resets + 1, 31);
        m_spins = std::min(m_spins + 1, 63);
        ++m_turns;
        m_turn = turn;
        return isGrounded() ? srs::spinOf(*m_board, {pose(), test}, m_options->rules) : Spin::None;
    }
    return std::nullopt;
}

bool FallingPiece::sink(double rows)
{
    double target = std::floor((m_y - rows) * 1e6 + 0.5) / 1e6;
    if (isWhole(target))
        target -= 0.000001;
    const double below = m_y - 1 + (isWhole(m_y - 1) ? 0.000002 : 0);
    if (!fitsAt(m_turn, m_x, target) || !fitsAt(m_turn, m_x, below))
        return false;
    m_y = target;
    if (target < m_lowest) {
        m_lowest = std::floor(target);
        m_resets = m_spins = 0;
    }
    return true;
}
} // namespace sf::tetrio
