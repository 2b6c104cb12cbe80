#pragma once

#include "history/history.h"

namespace sf {
enum class Technique : std::uint8_t { Taps, Das };

/// How a piece gets to its place.
enum class Manoeuvre : std::uint8_t { Drop, Tuck, Spin };
Manoeuvre manoeuvreOf(const Memory& board, Piece placement);

struct HandGuess {
    Technique technique = Technique::Taps;
    int tapHertz = 0; ///< Only for taps.
};

/// How the pieces of a Classic game were moved. Nothing if too few went far enough to tell.
std::optional<HandGuess> guessHand(const History& history);
/// The technique of most of the games, and the middle rate among those that were tapped.
std::optional<HandGuess> usualHand(std::vector<HandGuess> games);
} // namespace sf
