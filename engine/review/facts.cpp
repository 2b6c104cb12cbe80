#include "review/facts.h"

#include "coach/advisor.h"
#include "coach/board_facts.h"
#include "review/findings/comparison.h"
#include "rules/rules.h"

namespace sf {
namespace {
Facts factsAfter(const GameState& state, const Placement& move, const Aftermath& aftermath,
                 int tapGap)
{
    const BoardFacts board(state, move.piece);
    Facts facts{board.holes(),
                board.height(),
                board.cleared(),
                board.linesToBurn(),
                board.isReadyForTetris(tapGap),
                {},
                aftermath.risk};
    for (const Tetromino type : tetrominoes)
        if (!board.takesCleanly(type, tapGap))
            facts.withoutCleanPlace.push_back(type);
    if (!traitsOf(state.setup).hasStreaks)
        return facts;
    const modern::Sequel sequel(state, {move, aftermath.line});
    facts.attackInLine = sequel.total(&modern::Sequel::Step::attack);
    facts.keepsBackToBack = sequel.now().after.streaks.chain > 0;
    facts.attackSoon = sequel.total(&modern::Sequel::Step::attack, plainToSee);
    facts.cancelled = sequel.total(&modern::Sequel::Step::cancelled, plainToSee);
    facts.dug = sequel.total(&modern::Sequel::Step::dug, plainToSee);
    facts.heightSoon = sequel.by(plainToSee).height();
    return facts;
}
} // namespace

FactsOfBoth factsOf(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    const int tapGap = Coach({hand}).advisorFor(state.setup)->tapGaps(state.setup).longest;
    return {factsAfter(state, verdict.played, verdict.afterPlayed, tapGap),
            factsAfter(state, verdict.best, verdict.afterBest, tapGap)};
}
} // namespace sf
