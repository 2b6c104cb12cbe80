#include "coach/casual/survival.h"

#include "coach/casual/tidiness.h"
#include "coach/modern/srs_search.h"
#include "rules/rule_set.h"

namespace sf::survival {
namespace {
constexpr float scale = 8;
}

Node after(const Node& node, Piece placement)
{
    Node next = node;
    const Shape cells = placement.cells();
    const int landingHeight = 2 * next.board.rows() - cells.front().y - cells.back().y;
    next.gained += scale * static_cast<float>(3 * next.board.place(placement) - 2 * landingHeight);
    return next;
}

float valueOf(const BitBoard& board)
{
    return scale * tidiness(board);
}

void findPlacements(const Setup& setup, const BitBoard& board, Tetromino type, Pace pace,
                    std::vector<Piece>& result)
{
    const RuleSet& rules = ruleSetOf(setup.rules);
    const Piece start = rules.spawned(type, setup);
    result.clear();
    if (std::ranges::any_of(start.cells(),
                            [&](Point cell) { return (board.row(cell.y) >> cell.x & 1) != 0; }))
        return;
    if (start.hasKicks())
        findSrsPlacements(board, start, result);
    else
        findTapPlacements(board, start, pace, result);
    std::erase_if(result, [&](Piece placement) { return rules.locksOut(placement, setup); });
}
} // namespace sf::survival
