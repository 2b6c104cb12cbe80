#include "support/rounds.h"

#include "coach/modern/paced_play.h"

namespace sf::test {
Setup leagueSetup(std::uint64_t seed, int firstTo)
{
    return {.seed = seed,
            .rules = Rules::Modern,
            .level = 1,
            .modern = {.goal = Goal::Versus,
                       .softDrop = 0,
                       .matchRules = MatchRules::League,
                       .firstTo = static_cast<std::uint8_t>(firstTo)}};
}

Game playRound(const Setup& setup, const Fighter& own, const Fighter& opponent, Frame longest)
{
    Game game = Game::fresh(setup);
    Timeline& timeline = game.timeline();
    const auto press = [](PacedPlay& hands, const Fighter& fighter, GameState state,
                          const GameState& other) {
        state.setup.modern.coachSpeed = static_cast<std::uint8_t>(fighter.piecesAMinute);
        if (hands.needsTarget(state)) {
            const auto choice =
                Coach().advise(state, {.skill = fighter.skill, .opponent = other}).choice();
            hands.aim(state, choice && fighter.habit ? fighter.habit(state, *choice) : choice);
        }
        return hands.buttonsAfter(state);
    };
    for (std::array<PacedPlay, 2> hands;
         !timeline.lastState().ended() && timeline.last() < longest;) {
        const GameState& one = timeline.lastState();
        const GameState& other = timeline.opponent()->lastState();
        timeline.append(press(hands[0], own, one, other), press(hands[1], opponent, other, one));
    }
    return game;
}

Setup nextRoundOf(const Game& round)
{
    const Timeline& timeline = round.timeline();
    Setup setup = setupAfter(timeline.lastState(), timeline.opponent()->lastState().tally.attack);
    setup.seed = Random{setup.seed}.next();
    return setup;
}
} // namespace sf::test
