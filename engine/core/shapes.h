#pragma once

#include "core/tetromino.h"

#include <algorithm>

namespace sf {
/// x runs to the right and y downwards, in every rule set.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }

    constexpr auto operator<=>(const Point&) const = default;
};

/// Four cells, as offsets from a pivot or as places on the board.
using Shape = std::array<Point, 4>;

enum class ShapeSet : std::uint8_t { Cartridge, Srs };

/// A tetromino as it spawns: a bit mask in its box, with the top left cell as the highest bit.
struct ShapeBox {
    int size;
    Point pivot;
    unsigned mask;
    int turns;            ///< How many different turns it has.
    unsigned turnXor = 0; ///< The spawn mask XOR this is a quarter turn anticlockwise.
};

inline constexpr std::array<ShapeBox, tetrominoCount> cartridgeBoxes{{
    {3, {1, 1}, 0b000'111'010, 4, 160},
    {3, {1, 1}, 0b000'111'001, 4, 235},
    {3, {1, 1}, 0b000'110'011, 2, 105},
    {2, {1, 0}, 0b11'11, 1, 0},
    {3, {1, 1}, 0b000'011'110, 2, 135},
    {3, {1, 1}, 0b000'111'100, 4, 175},
    {4, {2, 2}, 0b0000'0000'1111'0000, 2, 0x22d2},
}};

inline constexpr std::array<ShapeBox, tetrominoCount> srsBoxes{{
    {3, {1, 1}, 0b010'111'000, 4},
    {3, {1, 1}, 0b100'111'000, 4},
    {3, {1, 1}, 0b110'011'000, 4},
    {2, {0, 1}, 0b11'11, 4},
    {3, {1, 1}, 0b011'110'000, 4},
    {3, {1, 1}, 0b001'111'000, 4},
    {4, {1, 1}, 0b0000'1111'0000'0000, 4},
}};

constexpr const ShapeBox& boxOf(ShapeSet set, Tetromino type)
{
    return (set == ShapeSet::Cartridge ? cartridgeBoxes : srsBoxes)[indexOf(type)];
}

namespace detail {
constexpr unsigned bitAt(int size, int x, int y)
{
    return 1U << (size * size - 1 - (y * size + x));
}

constexpr unsigned reversed(unsigned mask, int size)
{
    unsigned result = 0;
    for (int bit = 0; bit < size * size; ++bit)
        result = result << 1 | (mask >> bit & 1);
    return result;
}

constexpr unsigned turnedInBox(unsigned mask, int size)
{
    unsigned result = 0;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            if ((mask & bitAt(size, x, y)) != 0)
                result |= bitAt(size, size - 1 - y, x);
    return result;
}
} // namespace detail

/// The mask after `turn` clockwise quarter turns.
constexpr unsigned maskOf(ShapeSet set, Tetromino type, int turn)
{
    const ShapeBox& box = boxOf(set, type);
    unsigned mask = box.mask;
    if (set == ShapeSet::Srs) {
        for (int i = 0; i < turn; ++i)
            mask = detail::turnedInBox(mask, box.size);
        return mask;
    }
    if (turn % 2 == 1)
        mask ^= box.turnXor;
    // Reversing the bits is a half turn. S, Z and I look the same after one.
    const bool halfTurn = box.turns == 4 && (turn == 1 || turn == 2);
    return halfTurn ? detail::reversed(mask, box.size) : mask;
}

namespace detail {
constexpr Shape deriveShape(ShapeSet set, Tetromino type, int turn)
{
    const ShapeBox& box = boxOf(set, type);
    Shape shape;
    int count = 0;
    for (int y = 0; y < box.size; ++y)
        for (int x = 0; x < box.size; ++x)
            if ((maskOf(set, type, turn) & bitAt(box.size, x, y)) != 0)
                shape[count++] = {x - box.pivot.x, y - box.pivot.y};
    return shape;
}

inline constexpr auto shapes = [] {
    std::array<std::array<std::array<Shape, 4>, tetrominoCount>, 2> table{};
    for (const ShapeSet set : {ShapeSet::Cartridge, ShapeSet::Srs})
        for (const Tetromino type : tetrominoes)
            for (int turn = 0; turn < 4; ++turn)
                table[static_cast<int>(set)][indexOf(type)][turn] = deriveShape(set, type, turn);
    return table;
}();
} // namespace detail

/// Offsets from the pivot, in reading order.
constexpr const Shape& shapeOf(ShapeSet set, Tetromino type, int turn)
{
    return detail::shapes[static_cast<int>(set)][indexOf(type)][turn];
}

constexpr bool sameCells(Shape a, Shape b)
{
    std::sort(a.begin(), a.end());
    std::sort(b.begin(), b.end());
    return a == b;
}
} // namespace sf
