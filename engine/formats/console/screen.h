#pragma once

#include "core/tetromino.h"

#include <algorithm>

/// Games on a console, which are known only from readings of its screen.
namespace sf::console {
inline constexpr int columns = 10;
inline constexpr int rows = 20;

/// One reading. Any part of it may be wrong.
struct Screen {
    int version = 0; ///< Of the NestrisChamps frame; 0 for a picture of a video.
    int game = 0;
    std::uint32_t milliseconds = 0; ///< It wraps at 28 bits.
    std::optional<int> score;
    std::optional<int> lines;
    std::optional<int> level;
    std::optional<int> das;
    Tetromino next = Tetromino::None;
    bool followsDamage = false; ///< Bytes before it were no frame, so something was not seen.
    /// Two bits a cell, from the top left: 0 for empty, else one of the level's three colours.
    std::array<std::uint8_t, columns * rows / 4> cells{};

    int colourAt(int index) const { return cells[index / 4] >> (6 - 2 * (index % 4)) & 3; }

    void fill(int index) { cells[index / 4] |= 2 << (6 - 2 * (index % 4)); }

    /// A video may show two frames in one picture, and so a piece in two places.
    bool mayBeWoven() const { return version == 0; }
};

/// The time from one screen to a later one. The clock jitters, wraps, and may be reset.
inline double secondsBetween(const Screen& earlier, const Screen& later)
{
    constexpr std::uint32_t wrap = 1U << 28;
    constexpr std::uint32_t longestPause = 600'000;
    const std::uint32_t passed = (later.milliseconds - earlier.milliseconds) % wrap;
    return passed > wrap / 2 ? 0 : std::min(passed, longestPause) / 1000.0;
}
} // namespace sf::console
