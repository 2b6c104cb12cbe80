#pragma once

#include "history/observation.h"

namespace sf::console {
/// Whether it is the game, or a part of it, that the cartridge plays when its title screen is left
/// alone.
bool isDemonstration(const Observation& game);
} // namespace sf::console
