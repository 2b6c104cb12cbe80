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

/// The shifts that a rotation tries, in order, with y upwards. The first is always none.
struct Kicks {
    std::array<Point, 6> shifts;
    int count = 5;
};

/// For a rotation by one, two or three clockwise quarters. SRS has no half turns, so it borrows
/// those of SRS+. The two differ only in the I, whose kicks are symmetrical in SRS+.
constexpr Kicks kicksOf(RotationSystem system, Tetromino type, int from, int quarters)
{
    using Table = std::array<std::array<Point, 6>, 4>;
    // Out of each state: clockwise for the first three tables, and a half turn for the last.
    constexpr Table common{{{{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                            {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                            {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                            {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
    constexpr Table longPiece{{{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                               {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                               {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                               {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};
    constexpr Table longPiecePlus{
        {{{{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}}}, longPiece[1], longPiece[2], longPiece[3]}};
    constexpr Table halfTurns{{{{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
                               {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
                               {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
                               {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}}};
    const bool isLong = type == Tetromino::I;
    if (quarters == 2 && system == RotationSystem::Jstris)
        return {{{{0, 0}, halfTurns[from][1]}}, 2};
    if (quarters == 2)
        return {halfTurns[from], isLong ? 2 : 6};
    const bool mirrors = isLong && system == RotationSystem::SrsPlus;
    const Table& table = mirrors ? longPiecePlus : isLong ? longPiece : common;
    if (quarters == 1)
        return {table[from]};
    // Anticlockwise is the mirror image of clockwise, or else the opposite of what would undo it.
    Kicks kicks{table[mirrors ? -from & 3 : (from + 3) % 4]};
    for (Point& kick : kicks.shifts)
        kick = {-kick.x, mirrors ? kick.y : -kick.y};
    return kicks;
}

/// As `kicksOf`, from a table that is made once.
std::span<const Point> listKicks(RotationSystem system, Piece piece, int quarters);

struct Kicked {
    Piece piece;
    int test; ///< 1 to 5 for a quarter turn, and from 11 for a half turn.
};

constexpr int firstTestOf(int quarters)
{
    return quarters == 2 ? 11 : 1;
}

std::optional<Kicked> turned(const Memory& memory, Piece piece, int quarters,
                             RotationSystem system = RotationSystem::Srs);

/// Whether the fifth kick makes a mini T-spin a full one. TETR.IO allows that only for an upright
/// T.
constexpr bool lastKickUpgrades(Piece piece, const ModernRules& rules)
{
    return rules.tables == Tables::Guideline || piece.turn % 2 == 1;
}

/// What a T that has just rotated makes by its corners. `upgrades` makes a mini a full spin.
constexpr Spin spinByCorners(const auto& board, Piece piece, bool upgrades)
{
    // Clockwise from the top left, so the front corners of state n are n and n + 1.
    constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const auto filled = [&](Point corner) { return !board.isFree(piece.pivot() + corner); };
    if (std::ranges::count_if(corners, filled) < 3)
        return Spin::None;
    const bool bothInFront = filled(corners[piece.turn]) && filled(corners[(piece.turn + 1) % 4]);
    return bothInFront || upgrades ? Spin::Full : Spin::Mini;
}

/// The spin of a resting piece under a rule, given what its corners make it.
constexpr Spin spinUnder(SpinRule rule, const auto& board, Piece piece, Spin byCorners)
{
    using enum SpinRule;
    if (rule == None || byCorners != Spin::None)
        return std::min(byCorners, rule == None       ? Spin::None
                                   : rule == MiniOnly ? Spin::Mini
                                                      : Spin::Full);
    const bool isT = piece.type == Tetromino::T;
    if (rule == TSpins || (isT ? rule == AllMini || rule == All : rule == TSpinsPlus))
        return Spin::None;
    for (const Point step : {Point{0, -1}, {-1, 0}, {1, 0}})
        if (std::ranges::all_of(piece.cells(),
                                [&](Point cell) { return board.isFree(cell + step); }))
            return Spin::None;
    return !isT && (rule == All || rule == AllPlus) ? Spin::Full : Spin::Mini;
}

/// The spin of a piece whose last movement was this rotation.
Spin spinOf(const Memory& memory, Kicked kicked, const ModernRules& rules);
} // namespace sf::srs
