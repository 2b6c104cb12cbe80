#include "coach/classic/models.h"

#include "coach/classic/network.h"
#include "coach/classic/tap_search.h"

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

ByPiece ClassicModel::risks(const SearchNode& node) const
{
    const Network::Activations seen = m_network.run({node.board, node.outlook});
    ByPiece risks;
    for (int piece = 0; piece < tetrominoCount; ++piece)
        risks[piece] = seen.risk.at(piece);
    return risks;
}

ByPiece ClassicModel::evaluate(const SearchNode& node) const
{
    return runWith(m_instructions, [&] {
        return m_network.run({node.board, node.outlook}).values(node.outlook.stake());
    });
}

} // namespace sf
