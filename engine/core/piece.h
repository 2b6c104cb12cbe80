#pragma once

#include "core/shapes.h"

namespace sf {
enum class Turn : std::int8_t { Clockwise = 1, Anticlockwise = -1 };

/// A tetromino at a place. Moves return candidates, which `Memory::fits` judges.
struct Piece {
    Tetromino type = Tetromino::T;
    ShapeSet set = ShapeSet::Cartridge;
    std::uint8_t turn = 0; ///< Clockwise quarter turns from the spawn orientation.
    std::int8_t x = 0;
    std::int8_t y = 0;

    static constexpr Piece at(Tetromino type, ShapeSet set, int turn, Point pivot)
    {
        return {type, set, static_cast<std::uint8_t>(turn), static_cast<std::int8_t>(pivot.x),
                static_cast<std::int8_t>(pivot.y)};
    }

    constexpr Point pivot() const { return {x, y}; }

    /// Whether a blocked rotation tries other places, by the Super Rotation System.
    constexpr bool hasKicks() const { return set == ShapeSet::Srs; }

    constexpr Piece moved(int dx, int dy) const { return at(type, set, turn, {x + dx, y + dy}); }

    constexpr Piece rotated(Turn way = Turn::Clockwise) const
    {
        return at(type, set, (turn + static_cast<int>(way)) & (boxOf(set, type).turns - 1),
                  pivot());
    }

    /// In reading order, so two pieces cover the same cells exactly when these are equal.
    constexpr Shape cells() const
    {
        Shape shape = shapeOf(set, type, turn);
        for (Point& cell : shape)
            cell = cell + pivot();
        return shape;
    }

    constexpr bool operator==(const Piece&) const = default;
};

/// A piece of a plan, in the rows of the board before the plan. Rows that are cleared on the way
/// keep their place, so a piece may lie on both sides of one.
struct PlannedPiece {
    Tetromino type;
    Shape cells; ///< In reading order.

    bool operator==(const PlannedPiece&) const = default;
};
} // namespace sf
