#pragma once

#include "history/game.h"

namespace sf {
/// Whether it is a console's game as it was imported, whose region may have been told wrongly.
bool canChangeRegion(const Game& game);
/// The same placements at the same times, on a console of that region. Throws `Error`.
Game inRegion(const Game& game, Region region);
} // namespace sf
