#pragma once

#include "pictures/reading.h"

namespace sf::pictures {
/// Why the picture does not bear out a modern board's reading, if so. `seen` has every cell that
/// looked filled, before the falling piece and the rest were taken off the stack.
Doubt doubtAboutLook(const Pixels& pixels, const Reading& reading, const Memory& seen);
} // namespace sf::pictures
