#pragma once

#include "core/key_log.h"
#include "core/memory.h"

#include <vector>

/// The fewest key presses that take a Modern piece from its spawn to a column, over an open board.
namespace sf::finesse {
/// The hard drop is not counted. The piece's row does not matter.
const std::vector<Press>& shortestWay(Piece placement);
/// Whether the piece could have been dropped straight there. Finesse says nothing of other places.
bool isOpenToTheSky(const Memory& board, Piece placement);
} // namespace sf::finesse
