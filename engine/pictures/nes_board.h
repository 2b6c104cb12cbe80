#pragma once

#include "pictures/reading.h"

namespace sf::pictures {
/// Reads the cells under a grid, and the next piece and the counters if the screen shows them.
Reading readNesBoard(const Pixels& pixels, const Grid& grid);
/// Whether a stack is drawn as the NES draws one: in two colours that have a glint, and in white.
bool hasNesBlocks(const Pixels& pixels, const Reading& reading);
/// Whether it has white pieces among two colours, which tells the NES when glints are blurred away.
bool hasWhitePieces(const Pixels& pixels, const Reading& reading);
/// Whether its blocks have no more colours than one level of the NES has.
bool hasNesColours(const Pixels& pixels, const Reading& reading);
} // namespace sf::pictures
