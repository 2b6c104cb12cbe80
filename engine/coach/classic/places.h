#pragma once

#include "coach/classic/bit_board.h"

#include <bit>

namespace sf {
/// A set of places in one row: sixteen columns for each of four turns. A piece with fewer turns
/// repeats itself, so turning is the same rotation of the word for all.
using Places = std::uint64_t;
inline constexpr int lane = 16;

constexpr int bitOf(Piece piece)
{
    return piece.turn * lane + piece.x;
}

/// One column to either side.
constexpr Places shiftedEitherWay(Places places)
{
    constexpr Places firstColumns = 0x0001'0001'0001'0001;
    return (places << 1 & ~firstColumns) | (places & ~firstColumns) >> 1;
}

constexpr Places turnedEitherWay(Places places)
{
    return std::rotl(places, lane) | std::rotr(places, lane);
}

/// Where one press can lead: a shift, a turn, both or neither.
constexpr Places afterPress(Places places, Places fits)
{
    places |= shiftedEitherWay(places) & fits;
    return places | (turnedEitherWay(places) & fits);
}

inline Places fitsInRow(const BitBoard& board, Tetromino type, int y)
{
    if (y >= board.rows())
        return 0;
    Places places = 0;
    for (int turn = 0; turn < 4; ++turn) {
        unsigned columns = board.fullRow();
        for (const Point cell : shapeOf(ShapeSet::Cartridge, type, turn))
            columns &= (~board.row(y + cell.y) & board.fullRow()) << 2 >> (cell.x + 2);
        places |= Places{columns} << turn * lane;
    }
    return places;
}

inline Places withoutRepeats(Places places, Tetromino type)
{
    const int turns = boxOf(ShapeSet::Cartridge, type).turns;
    if (turns <= 2)
        places = (places | places >> 2 * lane) & 0xffff'ffff;
    if (turns == 1)
        places = (places | places >> lane) & 0xffff;
    return places;
}

/// The piece's place, with its repeats.
inline Places placesOf(Piece piece)
{
    Places places = 0;
    for (int turn = piece.turn; turn < 4; turn += boxOf(piece.set, piece.type).turns)
        places |= Places{1} << (turn * lane + piece.x);
    return places;
}
} // namespace sf
