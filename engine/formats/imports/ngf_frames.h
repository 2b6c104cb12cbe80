#pragma once

#include "core/tetromino.h"

#include <QByteArrayView>

#include <vector>

/// NestrisChamps' game frames: readings of an NES screen.
namespace sf::ngf {
inline constexpr int columns = 10;
inline constexpr int rows = 20;

/// One reading. Any part of it may be wrong.
struct Screen {
    int version = 0;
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
};

/// The time from one screen to a later one. The clock jitters, wraps, and may be reset.
double secondsBetween(const Screen& earlier, const Screen& later);

/// The format has no signature, so this goes by the rhythm of the frames' first bytes.
bool looksLikeFrames(QByteArrayView bytes);
/// Passes over bytes that are no frame, and counts them. Throws `Error` for an unknown version.
std::vector<Screen> readScreens(QByteArrayView bytes, qsizetype& skipped);
} // namespace sf::ngf
