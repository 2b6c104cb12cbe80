#pragma once

#include "core/game_state.h"
#include "rules/rule_set.h"

namespace sf {
/// All that can be chosen for a game under these rules but its seed, in the order to offer it.
std::vector<SetupOption> optionsOf(const Setup& setup);
/// The set-up under other rules, with its level in their range.
Setup withRules(Setup setup, Rules rules);
/// The set-up without the practice options that do not apply to it.
Setup withoutIdleOptions(Setup setup);
/// Whether a practice option is on.
bool usesPractice(const Setup& setup);
/// The part of a set-up that a position's text states, in a game that has no opponent.
Setup forPosition(const Setup& setup, int level);
/// The set-up with the handling of another: DAS, ARR and the like.
Setup withHandlingOf(Setup setup, const Setup& player);

/// The rounds that each side of a match has won, with this round if it has ended.
struct RoundScore {
    int won = 0;
    int lost = 0;
    int needed = 1;

    bool isDecided() const { return std::max(won, lost) >= needed; }
};

RoundScore roundScoreOf(const GameState& state);
/// The set-up of the game after this one: the match's next round, or else a new start.
Setup setupAfter(const GameState& last, int opponentsAttack);
/// The same for all rounds of a match that is played here.
std::uint32_t matchIdOf(const Setup& setup);

/// The plainest game under these rules that has no goal: what a position is played in.
Setup openEnded(Rules rules);
/// The game for a player who only wants a game.
Setup firstGame();
/// A game without gravity or end, in which to try a player's handling.
Setup handlingTrial(const Setup& player);
/// A preset with what the player has chosen for all their games: the handling, the opponent's
/// strength and the console's region.
Setup withChoicesOf(const Setup& preset, const Setup& player);
/// A league match keeps the opponent that its preset was given for this player.
Setup withOpponentOf(const Setup& preset, Setup setup);

} // namespace sf
