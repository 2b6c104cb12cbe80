#include "bots/referee.h"

#include "formats/text.h"
#include "history/game.h"
#include "rules/options.h"

namespace sf {
namespace {
/// Garbage travels and attacks grow by the clock, so every turn lasts alike: two pieces a second
/// each.
std::vector<Buttons> asOneTurn(std::vector<Buttons> frames)
{
    constexpr std::ptrdiff_t turnFrames = 15;
    // The wait comes just before the drop, so that gravity cannot spoil the way there.
    if (frames.empty() || frames.back() == Button::HardDrop)
        frames.insert(frames.end() - (frames.empty() ? 0 : 1),
                      std::max<std::ptrdiff_t>(turnFrames - 1 - std::ssize(frames), 0), Buttons());
    frames.emplace_back();
    return frames;
}
} // namespace

MatchOutcome playInTurns(MatchRules rules, std::uint64_t seed,
                         const std::array<Contestant, 2>& contestants, int starter)
{
    Setup setup = firstGame();
    setup.seed = seed;
    setup.modern = {.goal = Goal::Versus, .softDrop = 0, .matchRules = rules};
    MatchOutcome outcome{Game::fresh(setup).timeline()};
    Timeline& game = outcome.game;
    const auto stateOf = [&](int side) -> const GameState& {
        return side == 0 ? game.lastState() : game.opponent()->lastState();
    };
    for (int side = starter, turn = 0;
         turn < 2 * mostMatchPieces && !stateOf(0).ended() && !stateOf(1).ended();
         ++turn, side = 1 - side) {
        std::vector<Buttons> frames;
        try {
            frames = contestants[side](stateOf(side), stateOf(1 - side));
        } catch (const Error& error) {
            outcome.forfeit = messageOf(error);
            outcome.winner = 1 - side;
            return outcome;
        }
        const int locks = stateOf(side).tally.locks;
        for (Buttons buttons : asOneTurn(frames)) {
            buttons = stateOf(side).tally.locks == locks ? buttons : Buttons();
            if (!stateOf(0).ended() && !stateOf(1).ended())
                game.append(side == 0 ? buttons : Buttons(), side == 0 ? Buttons() : buttons);
        }
    }
    if (stateOf(0).ended())
        outcome.winner = stateOf(0).phase == Phase::Won ? 0 : 1;
    return outcome;
}
} // namespace sf
