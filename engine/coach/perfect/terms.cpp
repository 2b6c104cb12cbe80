#include "coach/perfect/terms.h"

namespace sf::perfect {
bool canFallStraight(const Stack& stack, Piece piece)
{
    return std::ranges::all_of(
        piece.cells(), [&](Point cell) { return stack.heightOf(cell.x) <= srs::flipped(cell.y); });
}

void findLandings(const Stack& stack, Tetromino type, const Terms& terms,
                  std::vector<Landing>& landings)
{
    constexpr int highAbove = 30;
    findLandings(stack, Piece::at(type, ShapeSet::Srs, 0, {4, srs::flipped(highAbove)}),
                 Gravity::Light, bestInstructions(), landings, terms.rules);
    if (terms.softDrops)
        return;
    std::erase_if(landings,
                  [&](const Landing& landing) { return !canFallStraight(stack, landing.piece); });
    for (Landing& landing : landings)
        landing.spin = Spin::None;
}
} // namespace sf::perfect
