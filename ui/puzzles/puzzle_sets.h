#pragma once

#include "storage/library.h"

/// Which puzzles are played together. Those that take a `Library` are for its thread.
/// Without a library there are only the shipped puzzles.
namespace sf {
struct Exercise {
    Scene scene;  ///< It has a puzzle.
    QString name; ///< In the library. Empty if no record is kept.
    /// For a mistake of the open game, the frame from which it is retried.
    std::optional<Frame> frame;
    Schedule schedule;
    bool solved = false;      ///< At some time.
    std::optional<Hand> hand; ///< For a mistake from the library, the hand that it was judged for.
};

struct PuzzleSet {
    QString title;
    std::vector<Exercise> exercises;
};

/// A set for each theme, easiest first, and before them the player's own mistakes, if there are
/// any.
std::vector<PuzzleSet> allPuzzles(Library* library);

inline constexpr int mostDue = 20;
inline constexpr int newPuzzlesADay = 10;

/// What is due, then new mistakes of the player's, then shipped puzzles, for `rules` while they
/// last.
PuzzleSet todaysPuzzles(Library* library, QDate today, Rules rules);

/// The mistakes of one kind in these games.
PuzzleSet drillOf(Library& library, const QString& kind, const QList<qint64>& games);

/// The pieces that spawned on these frames.
PuzzleSet retriesOf(const Timeline& timeline, std::span<const Frame> spawns);
/// The piece that falls on `frame`, and then the mistakes among the later `verdicts`.
PuzzleSet retriesFrom(const Timeline& timeline, Frame frame, std::span<const Verdict> verdicts);
} // namespace sf
