#include "history/fight.h"

#include "rules/modern/garbage.h"

#include <bit>

namespace sf {
FightFigures& FightFigures::operator+=(const FightFigures& round)
{
    wins += round.wins;
    frames += round.frames;
    pieces += round.pieces;
    attack += round.attack;
    garbageCleared += round.garbageCleared;
    longestChain = std::max(longestChain, round.longestChain);
    return *this;
}

FightFigures fightFiguresOf(const History& round)
{
    const GameState& last = round.lastState();
    FightFigures figures{last.phase == Phase::Won ? 1 : 0, last.frame, last.tally.locks,
                         last.tally.attack};
    round.forEachMark(round.first() + 1, round.last(), [&](const Mark& mark) {
        if (mark.cleared == 0)
            return;
        const Memory before = round.at(mark.frame - 1).memory;
        const GameState after = round.at(mark.frame);
        figures.garbageCleared +=
            std::popcount(after.feat.rows >> (before.rows() - garbage::rowsOn(before)));
        figures.longestChain = std::max<int>(figures.longestChain, after.modern.streaks.chain);
    });
    return figures;
}
} // namespace sf
