#pragma once

#include "insights/portrait.h"
#include "storage/library.h"
#include "training/practices.h"

/// Which puzzles are played together. Those that take a `Library` are for its thread.
/// Without a library there are only the shipped puzzles.
namespace sf {
/// A set for each theme, easiest first, and before them the player's own mistakes, if there are
/// any.
std::vector<PuzzleSet> allPuzzles(Library* library);

/// The first is the course for newcomers.
std::vector<PuzzleSet> shippedPuzzles(Library* library);
/// A slip of the hand is practised at speed, if its game is still there.
Exercise exerciseOf(Library& library, const StoredPuzzle& own);

/// The practice that fits a weakness of that mode, from its real positions, for about so long.
PuzzleSet drillOf(Library& library, const QString& mode, const Weakness& weakness, int seconds);
/// The lost rounds of a stored match, each from its last safe moment.
PuzzleSet lostRoundsBeside(Library& library, const Game& round);
/// What a report of the open game puts forward, each with the practice that fits it.
PuzzleSet drillOf(const Timeline& timeline, const Report& report, const Coach& coach);

/// The piece that falls on `frame`, and then the mistakes among the later `verdicts`.
PuzzleSet retriesFrom(const Timeline& timeline, Frame frame, std::span<const Verdict> verdicts);
} // namespace sf
