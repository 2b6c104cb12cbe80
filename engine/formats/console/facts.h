#pragma once

#include "history/game.h"

#include <QStringList>

namespace sf {
/// What a capture of a console does not state, and is worked out from the game or told by the user.
/// What is left empty stays as it is.
struct ConsoleFacts {
    std::optional<Region> region;
    std::optional<int> level;      ///< Of the first frame.
    std::optional<int> doubleFrom; ///< A level, or 0 for never.
};

/// Whether it is a console's game as it was imported, whose facts may have been told wrongly.
bool isConsoleGame(const Game& game);
ConsoleFacts factsOf(const Game& game);
/// The same placements at the same times, with the user's word for the facts. Throws `Error`.
Game withFacts(const Game& game, const ConsoleFacts& facts);
/// A game that an earlier release stored, with the facts that its sightings show. What the user has
/// corrected stays.
Game reconsidered(const Game& game);
/// Gives a game the notes of another reading of it, whose frames `moved` turns into its own.
void addMovedNotes(Game& game, const Game& reading, const std::function<Frame(Frame)>& moved);
/// What was assumed for each fact that the game leaves open.
QStringList assumptionsAbout(const Observation& game);
} // namespace sf
