#include "rules/modern/finesse.h"

#include "rules/modern/srs.h"

#include <deque>

namespace sf::finesse {
namespace {
using Way = std::vector<Press>;
/// By turn and leftmost column. Turns that cover the same cells share an entry.
using Ways = std::array<std::array<std::optional<Way>, srs::columns>, 4>;

template <typename Table>
auto& entryOf(Table& ways, Piece piece)
{
    return ways[piece.turn % boxOf(ShapeSet::Cartridge, piece.type).turns]
               [std::ranges::min(piece.cells(), {}, &Point::x).x];
}

Piece after(Press press, Piece piece)
{
    static constexpr Memory open(srs::boardSize);
    if (press >= Press::Clockwise)
        return srs::turned(open, piece, press == Press::Clockwise ? 1 : 3)
            .value_or(srs::Kicked{piece, 0})
            .piece;
    const int side = press == Press::Left || press == Press::DasLeft ? -1 : 1;
    for (int cells = press >= Press::DasLeft ? srs::columns : 1;
         cells > 0 && open.fits(piece.moved(side, 0)); --cells)
        piece = piece.moved(side, 0);
    return piece;
}

Ways waysOf(Tetromino type)
{
    using enum Press;
    Ways ways;
    std::vector<std::pair<int, int>> seen;
    for (std::deque<std::pair<Piece, Way>> open{{srs::spawned(type), {}}}; !open.empty();
         open.pop_front()) {
        const auto [piece, way] = open.front();
        if (std::ranges::count(seen, std::pair<int, int>(piece.turn, piece.x)) > 0)
            continue;
        seen.emplace_back(piece.turn, piece.x);
        if (std::optional<Way>& entry = entryOf(ways, piece); !entry)
            entry = way;
        for (const Press press : {DasLeft, DasRight, Left, Right, Clockwise, Anticlockwise})
            open.emplace_back(after(press, piece), way).second.push_back(press);
    }
    return ways;
}
} // namespace

const std::vector<Press>& shortestWay(Piece placement)
{
    static const auto all = [] {
        std::array<Ways, tetrominoCount> byPiece;
        std::ranges::transform(tetrominoes, byPiece.begin(), waysOf);
        return byPiece;
    }();
    static const Way none;
    const std::optional<Way>& way = entryOf(all[indexOf(placement.type)], placement);
    return way ? *way : none;
}

bool isOpenToTheSky(const Memory& board, Piece placement)
{
    const Shape cells = placement.cells();
    const int top = board.topRow();
    return std::ranges::all_of(cells, [&](Point cell) {
        while (--cell.y >= top)
            if (board[cell] != emptyCell)
                return false;
        return true;
    });
}
} // namespace sf::finesse
