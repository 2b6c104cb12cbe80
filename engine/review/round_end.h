#pragma once

#include "history/fight.h"
#include "review/chart.h"
#include "review/ending.h"

/// What can be told of a round of a match without the coach.
namespace sf {
struct RoundEnd {
    Ending::Kind kind = Ending::Kind::Pressure; ///< Or a spike, or cheese.
    int rows = 0;                               ///< That came in the last four seconds.
    int height = 0;                             ///< Of the stack when the first of them came.
};

/// For a round that this side lost.
RoundEnd roundEndOf(const Timeline& timeline);
/// Says who attacked harder, and how.
QString contestOfAttack(const FightFigures& own, const FightFigures& other);
/// Adds one side's stack as a line, and its attacks as bars. The player's own comes first.
void addSide(Chart& chart, const Timeline& side, const QString& name);
} // namespace sf
