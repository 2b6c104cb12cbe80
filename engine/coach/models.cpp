#include "coach/models.h"

#include "coach/network.h"
#include "coach/srs_search.h"
#include "coach/tap_search.h"
#include "coach/tidiness.h"
#include "rules/rules.h"

namespace sf {
namespace {
constexpr float pointsPerTidiness = 8;

Pace paceOf(const Outlook& outlook)
{
    return Pace::fromSpawn(outlook.framesPerRow, outlook.tapInterval);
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
        const auto ahead = m_network.run({node.board, node.outlook}).points;
        ByPiece values{};
        for (int piece = 0; piece < tetrominoCount; ++piece)
            values[piece] = discount * ahead.at(piece);
        return values;
    });
}

void SurvivalModel::placements(const SearchNode& node, Tetromino type,
                               std::vector<Piece>& result) const
{
    const Piece start = ruleSetOf(m_setup.rules).spawned(type, m_setup);
    result.clear();
    if (std::ranges::any_of(
            start.cells(), [&](Point cell) { return (node.board.row(cell.y) >> cell.x & 1) != 0; }))
        return;
    if (start.set == ShapeSet::Srs)
        findSrsPlacements(node.board, start, result);
    else
        findTapPlacements(node.board, start, paceOf(node.outlook), result);
    std::erase_if(result, [&](Piece placement) { return locksOut(m_setup, placement); });
}

SearchNode SurvivalModel::after(const SearchNode& node, Piece placement)
{
    SearchNode next = node;
    const Shape cells = placement.cells();
    const int landingHeight = 2 * next.board.rows() - cells.front().y - cells.back().y;
    next.gained +=
        pointsPerTidiness * static_cast<float>(3 * next.board.place(placement) - 2 * landingHeight);
    return next;
}

ByPiece SurvivalModel::evaluate(const SearchNode& node)
{
    ByPiece values{};
    values.fill(pointsPerTidiness * tidiness(node.board));
    return values;
}

bool locksOut(const Setup& setup, Piece placement)
{
    if (setup.rules == Rules::Modern)
        return placement.cells().back().y < srs::hiddenRows;
    return setup.rules == Rules::Casual && placement.cells().front().y < 0;
}
} // namespace sf
