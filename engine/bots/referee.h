#pragma once

#include "coach/advice.h"
#include "history/timeline.h"

#include <QString>

namespace sf {
/// Gives the buttons that place the falling piece. Throws `Error` to forfeit.
using Contestant =
    std::function<std::vector<Buttons>(const GameState& own, const GameState& other)>;

struct MatchOutcome {
    Timeline game;             ///< From the side of the first contestant.
    std::optional<int> winner; ///< 0 or 1.
    QString forfeit;           ///< Why the loser could not go on, if that ended it.
};

inline constexpr int mostMatchPieces = 1000;

/// Plays a round in which the two move in turn, and `starter` first. It is a draw once each has
/// placed `mostMatchPieces`.
MatchOutcome playInTurns(MatchRules rules, std::uint64_t seed,
                         const std::array<Contestant, 2>& contestants, int starter);
} // namespace sf
