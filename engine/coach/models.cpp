#include "coach/models.h"

#include "coach/network.h"
#include "coach/survival.h"
#include "coach/tap_search.h"
#include "rules/rules.h"

namespace sf {
namespace {

Pace paceOf(const Outlook& outlook)
{
    return Pace::fromSpawn(outlook.framesPerRow, outlook.tapInterval, outlook.rowsAtOnce);
}
} // namespace

void ClassicModel::placements(const SearchNode& node, Tetromino type, std::vector<Piece>& result)
{
    findTapPlacements(node.board, Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot),
                      paceOf(node.outlook), result);
}

SearchNode ClassicModel::after(const SearchNode& node, Piece placement)
{
    SearchNode next = node;
    next.gained += next.outlook.clear(next.board.place(placement));
    return next;
}

ByPiece ClassicModel::evaluate(const SearchNode& node) const
{
    return runWith(m_instructions, [&] {
        return m_network.run({node.board, node.outlook}).values(node.outlook.stake());
    });
}

void SurvivalModel::placements(const SearchNode& node, Tetromino type,
                               std::vector<Piece>& result) const
{
    survival::findPlacements(m_setup, node.board, type, paceOf(node.outlook), result);
}

SearchNode SurvivalModel::after(const SearchNode& node, Piece placement)
{
    const survival::Node next = survival::after({node.board, node.gained}, placement);
    return {next.board, node.outlook, next.gained};
}

ByPiece SurvivalModel::evaluate(const SearchNode& node)
{
    ByPiece values{};
    values.fill(survival::valueOf(node.board));
    return values;
}

bool locksOut(const Setup& setup, Piece placement)
{
    return ruleSetOf(setup.rules).locksOut(placement);
}
} // namespace sf
