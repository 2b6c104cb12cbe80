#pragma once

#include "core/game_state.h"

#include <vector>

/// The field and wall kicks of the Super Rotation System. The game and the placement search both
/// go by these tables.
namespace sf::srs {
inline constexpr int columns = 10;
inline constexpr int rows = 40;
inline constexpr int hiddenRows = 20;
inline constexpr BoardSize boardSize{columns, rows, Ceiling::Solid};

/// Players count Modern's rows upwards and the memory counts them downwards. This converts either
/// way.
constexpr int flipped(int y)
{
    return rows - 1 - y;
}

/// It moves down a row at once, if there is room.
constexpr Piece spawned(Tetromino type, Headroom headroom = Headroom::Standard)
{
    return Piece::at(type, ShapeSet::Srs, 0, {4, flipped(headroom == Headroom::Extra ? 21 : 20)});
}

/// Whether locking a piece there ends the game.
constexpr bool locksOut(Piece piece, Headroom headroom)
{
    return headroom == Headroom::Standard && piece.cells().back().y < hiddenRows;
}

/// The shifts to try, in order, with y upwards.
using Kicks = std::array<Point, 5>;

/// For a clockwise turn out of each state.
inline constexpr std::array<Kicks, 4> commonKicks{{{{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                                                   {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                                                   {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                                                   {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
inline constexpr std::array<Kicks, 4> longPieceKicks{
    {{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
     {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
     {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
     {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};

constexpr Kicks kicksOf(Tetromino type, int from, Turn way)
{
    const std::array<Kicks, 4>& table = type == Tetromino::I ? longPieceKicks : commonKicks;
    if (way == Turn::Clockwise)
        return table[from];
    // An anticlockwise turn tries the opposites of the clockwise turn that would undo it.
    Kicks kicks = table[(from + 3) % 4];
    for (Point& kick : kicks)
        kick = {-kick.x, -kick.y};
    return kicks;
}

/// SRS+, TETR.IO's variant: the I's kicks are symmetrical, and there are half turns. The first
/// shift is always none.
std::vector<Point> plusKicksOf(Tetromino type, int from, int to);
/// What a T that has just turned makes by its corners. `upgrades` makes a mini a full spin.
Spin spinByCorners(const Memory& memory, Piece piece, bool upgrades);

struct Kicked {
    Piece piece;
    int test; ///< 1 to 5 for a quarter turn, and from 11 for a half turn.
};

/// A turn by any number of clockwise quarters. SRS has no half turns, so it borrows those of SRS+.
std::optional<Kicked> turned(const Memory& memory, Piece piece, int quarters,
                             RotationSystem system);

constexpr std::optional<Kicked> turned(const Memory& memory, Piece piece, Turn way)
{
    int test = 1;
    for (const Point kick : kicksOf(piece.type, piece.turn, way)) {
        const Piece candidate = piece.rotated(way).moved(kick.x, -kick.y);
        if (memory.fits(candidate))
            return Kicked{candidate, test};
        ++test;
    }
    return std::nullopt;
}
} // namespace sf::srs
