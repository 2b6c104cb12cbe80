#pragma once

#include "history/game.h"

/// Changes to the current branch's buttons. Each recomputes the future and makes the game practice.
namespace sf {
/// Presses or releases a button on the frames from `from` to `to`, lengthening the game if need be.
void setButton(Game& game, Frame from, Frame to, Button button, bool down);
/// Puts a frame with no buttons before `frame`. Later edits and bookmarks move along.
void insertFrame(Game& game, Frame frame);
void deleteFrame(Game& game, Frame frame);
/// Puts `buttons` in the place of `count` frames. Later edits and bookmarks move along.
void replaceFrames(Game& game, Frame from, int count, std::span<const Buttons> buttons);
/// The buttons of the frames from `from` to `to`.
std::vector<Buttons> buttonsOf(const Timeline& timeline, Frame from, Frame to);
/// Presses a button on every `period`th frame from `anchor`, and releases it on the others.
void paintButton(Game& game, Frame anchor, Frame to, Button button, int period);
/// A new game: these buttons from power-on, and then those of the current branch, as far as its
/// first edit. Throws `Error` if they start no game.
Game withMenuButtons(const Game& game, std::vector<Buttons> menu);
} // namespace sf
