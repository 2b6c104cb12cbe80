#pragma once

#include "coach/advice.h"
#include "history/game.h"

namespace sf::test {
struct Fighter {
    CoachSkill skill = CoachSkill::Steady;
    int piecesAMinute = 90;
    /// May put another move in the place of the coach's.
    std::function<Placement(const GameState&, const Placement&)> habit;
};

Setup leagueSetup(std::uint64_t seed, int firstTo = 3);
/// Plays a round by the clock, as the window does. It stops unfinished after `longest`.
Game playRound(const Setup& setup, const Fighter& own, const Fighter& opponent,
               Frame longest = 4 * 60 * 60);
/// The set-up of the round after this one, with other pieces.
Setup nextRoundOf(const Game& round);
} // namespace sf::test
