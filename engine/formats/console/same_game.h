#pragma once

#include "history/game.h"

/// Two readings of one console game never agree to the frame, and either may be only a part of it.
namespace sf::console {
/// Two readings are of one game only if they share this many placements in a row.
inline constexpr int leastSharedPlacements = 4;

/// A number for each placement, made of the stack that it leaves, the piece and the line count.
std::vector<std::int64_t> placementKeysOf(const Observation& reading);

/// Whether the two agree in their placements and in their timing, wherever both show the game.
bool areOneGame(const Observation& one, const Observation& other);

/// The more complete of two readings of one game, with what the other shows before and after it,
/// and with the notes of both. Of two that are as good, `stored` stays.
Game combined(const Game& stored, const Game& arrived);
} // namespace sf::console
