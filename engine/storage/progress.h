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

struct MistakeCost {
    QString kind; ///< As `kindOf` gives it.
    int count = 0;
    double share = 0; ///< Of what mistakes cost, from 0 to 1.
};

/// Costliest first. Each game has the same weight, so that one lost game does not drown the rest.
std::vector<MistakeCost> costliestMistakes(std::span<const Review> reviews);
/// Which pieces, side and level most misdrops and hangs had, as a sentence. Empty if there are too
/// few to tell.
QString misdropPattern(std::span<const Review> reviews);
} // namespace sf
