#pragma once

#include "history/game.h"

/// Changes to the current branch's buttons. Each recomputes the future and makes the game practice.
namespace sf {
/// Presses or releases a button on the frames from `from` to `to`, lengthening the game if need be.
void setButton(Game& game, Frame from, Frame to, Button button, bool down);
/// Puts a frame with no buttons before `frame`. Later edits and bookmarks move along.
void insertFrame(Game& game, Frame frame);
void deleteFrame(Game& game, Frame frame);
} // namespace sf
