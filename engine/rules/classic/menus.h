#pragma once

#include "core/setup.h"

#include <span>
#include <vector>

namespace sf {
/// Plays buttons through the cartridge's menus from power-on. If they start a game, returns its
/// set-up, whose `classic.entry.frame` is the game's first frame.
std::optional<Setup> runMenus(std::span<const Buttons> buttons);

/// The frame on which the title screen gives way to its demo, if that happens before any game.
/// The demo is not modelled, so `runMenus` finds no game after it.
std::optional<Frame> frameOfDemo(std::span<const Buttons> buttons);
/// Buttons from power-on to the first frame of a game with this type, level (0 to 19) and height.
/// The seed chooses the waits, and so the pieces.
std::vector<Buttons> pathThroughMenus(const Setup& setup);
} // namespace sf
