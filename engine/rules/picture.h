#pragma once

#include "core/game_state.h"

namespace sf {
/// One drawn cell.
struct Tile {
    enum class Look : std::uint8_t {
        Solid,
        Ghost,
        Clearing,
        Preview, ///< In the editor: a piece that is not part of the stack.
    };
    Cell cell = emptyCell;
    Look look = Look::Solid;
    std::uint8_t glow = 0; ///< 0 to `maxGlow`: the fading light where a row has just gone.
    bool operator==(const Tile&) const = default;
};

inline constexpr int maxGlow = 6;

/// What a board looks like on one frame, so that painters need to know no rules.
struct Picture {
    int columns = 10;
    int rows = 20;
    int firstRow = 0; ///< The memory row that is drawn at the top.
    int skyRows = 0;  ///< Drawn rows that lie above the playfield proper.
    std::array<Tile, Memory::capacity> tiles{};

    /// Points are the memory's.
    bool contains(Point p) const
    {
        return p.x >= 0 && p.x < columns && p.y >= firstRow && p.y < firstRow + rows;
    }

    const Tile& operator[](Point p) const { return tiles[(p.y - firstRow) * columns + p.x]; }

    Tile& operator[](Point p) { return tiles[(p.y - firstRow) * columns + p.x]; }

    bool operator==(const Picture&) const = default;
};

/// The stack alone. Of `hiddenRows`, as many are drawn as the stack and a spawning piece need.
Picture pictureOf(const Memory& memory, int hiddenRows = 0);
/// The stack, the piece, its ghost and any line-clear animation.
/// With `revealed`, an invisible stack shows too.
Picture pictureOf(const GameState& state, bool revealed = false);
} // namespace sf
