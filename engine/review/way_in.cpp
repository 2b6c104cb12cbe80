#include "review/way_in.h"

#include "rules/modern/srs.h"
#include "rules/rules.h"

#include <tuple>

namespace sf {
namespace {
std::optional<Piece> pressed(const Memory& board, Piece piece, finesse::Press press,
                             const Setup& setup)
{
    using enum finesse::Press;
    if (press >= Clockwise && piece.hasKicks()) {
        const auto kicked =
            srs::turned(board, piece, press == Clockwise ? 1 : 3, setup.modern.rules.rotation);
        return kicked ? std::optional(kicked->piece) : std::nullopt;
    }
    piece = press >= Clockwise
                ? piece.rotated(press == Clockwise ? Turn::Clockwise : Turn::Anticlockwise)
                : piece.moved(press == Left ? -1 : 1, 0);
    return board.fits(piece) ? std::optional(piece) : std::nullopt;
}
} // namespace

std::optional<WayIn> wayInto(const Memory& board, const Placement& place, const Setup& setup)
{
    using enum finesse::Press;
    constexpr int farthestKick = 2;
    const Piece target = place.piece;
    if (finesse::isOpenToTheSky(board, target))
        return std::nullopt;
    const int spawnX = ruleSetOf(setup.rules).spawned(target.type, setup).x;
    const auto effortOf = [&](const WayIn& way) {
        return std::tuple(!way.hasLanded, way.isSpin(), std::abs(way.from.x - spawnX),
                          way.from.turn == 2, -way.from.y);
    };
    std::optional<WayIn> easiest;
    const auto tryFrom = [&](Piece from) {
        if (!board.fits(from) || !finesse::isOpenToTheSky(board, from))
            return;
        for (const finesse::Press press : {Left, Right, Clockwise, Anticlockwise}) {
            const WayIn way{from, press, !board.fits(from.moved(0, 1))};
            const std::optional<Piece> after = pressed(board, from, press, setup);
            if (after && board.dropped(*after).cells() == target.cells() &&
                (way.isSpin() || place.spin == Spin::None) &&
                (!easiest || effortOf(way) < effortOf(*easiest)))
                easiest = way;
        }
    };
    for (int turn = 0; turn < boxOf(target.set, target.type).turns; ++turn)
        for (int x = target.x - farthestKick; x <= target.x + farthestKick; ++x)
            for (int y = std::max(board.topRow() - 2, 2); y <= target.y + farthestKick; ++y)
                tryFrom(Piece::at(target.type, target.set, turn, {x, y}));
    return easiest;
}
} // namespace sf
