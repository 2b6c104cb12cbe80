#include "rules/modern/srs.h"

namespace sf::srs {
std::vector<Point> plusKicksOf(Tetromino type, int from, int to)
{
    static constexpr std::array<std::array<Point, 6>, 4> halfTurns{
        {{{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
         {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
         {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
         {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}}};
    static constexpr std::array<Kicks, 4> longClockwise{
        {{{{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
         {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
         {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
         {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};
    const int quarters = (to - from) & 3;
    if (quarters == 2)
        return {halfTurns[from].begin(), halfTurns[from].begin() + (type == Tetromino::I ? 2 : 6)};
    Kicks kicks = kicksOf(type, from, quarters == 1 ? Turn::Clockwise : Turn::Anticlockwise);
    if (type == Tetromino::I) {
        // An anticlockwise turn is the mirror image of a clockwise one.
        kicks = longClockwise[quarters == 1 ? from : -from & 3];
        for (Point& kick : kicks)
            kick.x *= quarters == 1 ? 1 : -1;
    }
    return {kicks.begin(), kicks.end()};
}

std::optional<Kicked> turned(const Memory& memory, Piece piece, int quarters, RotationSystem system)
{
    if (quarters != 2 && (system == RotationSystem::Srs || piece.type != Tetromino::I))
        return turned(memory, piece, quarters == 1 ? Turn::Clockwise : Turn::Anticlockwise);
    const int to = (piece.turn + quarters) & 3;
    int test = quarters == 2 ? 11 : 1;
    for (const Point kick : plusKicksOf(piece.type, piece.turn, to)) {
        const Piece candidate =
            Piece::at(piece.type, piece.set, to, piece.pivot()).moved(kick.x, -kick.y);
        if (memory.fits(candidate))
            return Kicked{candidate, test};
        ++test;
    }
    return std::nullopt;
}

Spin spinByCorners(const Memory& memory, Piece piece, bool upgrades)
{
    // Clockwise from the top left, so the front corners of state n are n and n + 1.
    constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const auto filled = [&](Point corner) { return !memory.isFree(piece.pivot() + corner); };
    if (std::ranges::count_if(corners, filled) < 3)
        return Spin::None;
    const bool bothInFront = filled(corners[piece.turn]) && filled(corners[(piece.turn + 1) % 4]);
    return bothInFront || upgrades ? Spin::Full : Spin::Mini;
}
} // namespace sf::srs
