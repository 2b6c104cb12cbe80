#pragma once

#include "storage/library.h"

/// How a player's results change over time.
namespace sf {
/// The user's games that can be compared: finished without help, in one mode and from one level.
struct Track {
    QString mode;
    int startLevel = 0;

    std::vector<const LibraryEntry*> games; ///< Oldest first.
};

/// `entries` are newest first, as are the tracks, which point into them.
std::vector<Track> tracksOf(std::span<const LibraryEntry> entries);

enum class Measure : std::uint8_t {
    Score,
    Time,
    Accuracy,
    TetrisRate,
    TransitionScore,
    WinRate,
    AttackPerMinute,
    PiecesPerSecond,
    AttackPerPiece,
    VersusScore,
    GarbageCleared,
    LongestChain,
    ExecutionErrors, ///< In a hundred pieces, as are finesse faults.
    FinesseFaults,
};
inline constexpr int measureCount = static_cast<int>(Measure::FinesseFaults) + 1;
inline constexpr std::size_t averagedGames = 10;

constexpr bool isBetterLow(Measure measure)
{
    return measure == Measure::Time || measure >= Measure::ExecutionErrors;
}

/// For each game that has the measure, the mean over it and up to nine before it.
std::vector<double> rollingAverages(const Track& track, Measure measure);
} // namespace sf
