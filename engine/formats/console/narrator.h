#pragma once

#include "formats/console/screen.h"
#include "formats/loaded_game.h"

namespace sf::console {
/// One game's screens, each of which has all its counters, as a game. Throws `Error` if no
/// placement can be recovered.
LoadedGame gameSeenOn(std::span<const Screen> screens, const Venue& venue);
double secondsOf(std::span<const Screen> screens);
/// Throws `Error` if a file that has given so many games may hold no more.
void requireRoomAfter(std::size_t games);

} // namespace sf::console
