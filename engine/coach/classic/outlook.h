#pragma once

#include "rules/classic/cartridge.h"

#include <limits>
#include <optional>

/// How the Classic coach keeps its accounts. Points here are a level 0 game's.
///
/// A game has only so many lines. "Par" is about what good play earns for one line, and the coach
/// counts only the points above or below par, which are few and easy to learn. A tetris gains, and
/// a burn loses. A top-out loses the "stake", which is par on every line that was still to come.
namespace sf {
/// For a hand that the speed does not trouble.
inline constexpr float parPerLine = 260;
/// For each piece that a gain or a top-out lies ahead.
inline constexpr float discount = 0.99F;

/// All that matters to a board's value apart from the board.
struct Outlook {
    static constexpr int never = std::numeric_limits<int>::max() / 2;
    /// The most lines that the coach looks ahead to an end or a speed-up.
    static constexpr int horizon = 60;

    int framesPerRow = 3;
    int tapInterval = 5;
    int linesToGo = never;
    int linesToSpeedUp = never;
    int fasterFramesPerRow = 2;
    bool playsToWin = false; ///< If so, a top-out costs as much near the end as far from it.

    int rowsAtOnce = 1; ///< 2 at double speed.
    int fasterRowsAtOnce = 1;
    int reaction = 0; ///< The frames of each piece that are played without knowing the next.
    float par = parPerLine;
    float fasterPar = parPerLine;
    /// What the rest of the game should yield. Without it, par on `linesAtStake` is taken.
    std::optional<float> pointsToCome;
    /// The stake's size, in steps of a half octave. It stays the same throughout a search.
    int caution = 12;
    static constexpr int cautions = 20;

    bool finished() const { return linesToGo <= 0; }

    int linesAtStake() const { return playsToWin ? horizon : std::min(linesToGo, horizon); }

    float stake() const
    {
        return pointsToCome.value_or(parPerLine * static_cast<float>(linesAtStake()));
    }

    /// How far a piece falls between two taps, which is what makes a speed hard for a hand.
    float rowsPerTap() const
    {
        return static_cast<float>(tapInterval * rowsAtOnce) / static_cast<float>(framesPerRow);
    }

    /// Moves on by a clear, and returns what it gains over par. Lines beyond the end are free.
    float clear(int rows)
    {
        float charged = 0;
        for (int row = 0; row < rows; ++row) {
            charged += linesToGo-- > 0 ? par : 0;
            if (--linesToSpeedUp == 0) {
                framesPerRow = fasterFramesPerRow;
                rowsAtOnce = fasterRowsAtOnce;
                par = fasterPar;
                linesToSpeedUp = never;
            }
        }
        if (pointsToCome)
            pointsToCome = std::max(*pointsToCome - charged, 0.0F);
        return static_cast<float>(cartridge::linePoints[rows]) - charged;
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
