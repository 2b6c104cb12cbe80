#pragma once

#include "rules/cartridge.h"

#include <limits>

/// How the Classic coach keeps its accounts. Points here are a level 0 game's.
///
/// A game is a budget of lines, so each line is charged `parPerLine`, about what good play earns
/// for it. What is left is small and easy to learn: a four-line clear gains, a burn loses, and a
/// top-out loses par on every line still to come.
namespace sf {
inline constexpr float parPerLine = 260;
/// For each piece that a gain or a top-out lies ahead.
inline constexpr float discount = 0.99F;

/// All that matters to a board's value apart from the board.
struct Outlook {
    static constexpr int never = std::numeric_limits<int>::max() / 2;
    /// The most lines that a top-out is held to cost.
    static constexpr int horizon = 60;

    int framesPerRow = 3;
    int tapInterval = 5;
    int linesToGo = never;
    int linesToSpeedUp = never;
    int fasterFramesPerRow = 2;
    bool playsToWin = false; ///< If so, a top-out costs as much near the end as far from it.

    bool finished() const { return linesToGo <= 0; }

    int linesAtStake() const { return playsToWin ? horizon : std::min(linesToGo, horizon); }

    float stake() const { return parPerLine * static_cast<float>(linesAtStake()); }

    /// Moves on by a clear, and returns what it gains over par. Lines beyond the end are free.
    float clear(int rows)
    {
        const float gain = static_cast<float>(cartridge::linePoints[rows]) -
                           parPerLine * static_cast<float>(std::min(rows, linesToGo));
        linesToGo -= rows;
        linesToSpeedUp -= rows;
        if (linesToSpeedUp <= 0) {
            framesPerRow = fasterFramesPerRow;
            linesToSpeedUp = never;
        }
        return gain;
    }
};

/// A number for each piece that may come next.
using ByPiece = std::array<float, tetrominoCount>;

/// The chance of each piece after each piece, as the cartridge rolls them.
inline constexpr auto pieceOdds = [] {
    std::array<ByPiece, tetrominoCount> odds{};
    for (int previous = 0; previous < tetrominoCount; ++previous)
        for (int first = 0; first < 8; ++first)
            for (int second = 0; second < 8; ++second) {
                const bool again = first == tetrominoCount || first == previous;
                odds[previous][again ? (second + cartridge::spawnIds[previous]) % tetrominoCount
                                     : first] += 1.0F / 64;
            }
    return odds;
}();
} // namespace sf
