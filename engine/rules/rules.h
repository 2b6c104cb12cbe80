#pragma once

#include "core/position.h"
#include "rules/rule_set.h"

namespace sf {
inline Traits traitsOf(const Setup& setup)
{
    return ruleSetOf(setup.rules).traits(setup);
}

/// Throws `Error` if no game can start with this set-up.
void validate(const Setup& setup);
/// A game's first frame.
GameState startGame(const Setup& setup);
/// Runs one frame, and allocates nothing. A game that has ended stays as it is.
Events step(GameState& state, Buttons held, Script script = {});
/// Updates the statistics for what a frame did. `step` does this itself.
void countEvents(GameState& state, Events events);
/// Buttons that must be pressed whatever the player holds: Start, while the cartridge is paused.
std::optional<Buttons> forcedButtons(const GameState& state);
/// The rule set's statistics, without those that need the buttons if the game was imported.
Statistics statisticsOf(const GameState& state);

/// Seconds since the game's first frame.
double secondsPlayed(const Setup& setup, Frame frame);
Frame firstFrameOf(const Setup& setup);

/// Replaces board, pieces and counts. Rows that are full already go without scoring.
/// `position.queue` is the script from then on.
Events applyPosition(GameState& state, const Position& position);
/// The first frame of a game that starts from a fitted position.
GameState startGame(const Setup& setup, const Position& position);
/// The position of the falling piece, or of the next one once that has locked.
Position positionOf(const GameState& from);
/// The position on the board of `setup`, standing on its floor. Throws `Error` if it is too big.
Position fitted(const Position& position, const Setup& setup);
/// Throws `Error`, saying why, if play cannot start from a fitted position.
void requirePlayable(const Position& position, const Setup& setup);
} // namespace sf
