#pragma once

#include "history/history.h"

namespace sf {
/// What one player did in a round of a match, or in several.
struct FightFigures {
    int wins = 0;
    int frames = 0;
    int pieces = 0;
    int attack = 0;
    int garbageCleared = 0;
    int longestChain = 0; ///< Of clears that count for back-to-back.

    double seconds() const { return std::max(frames, 1) / 60.0; }

    double attackPerMinute() const { return 60.0 * attack / seconds(); }

    double piecesPerSecond() const { return pieces / seconds(); }

    double attackPerPiece() const { return 1.0 * attack / std::max(pieces, 1); }

    /// TETR.IO's VS score: the rows sent or dug in 100 seconds.
    double versusScore() const { return 100.0 * (attack + garbageCleared) / seconds(); }

    FightFigures& operator+=(const FightFigures& round);
};

FightFigures fightFiguresOf(const History& round);
} // namespace sf
