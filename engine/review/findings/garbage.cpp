// Findings about garbage, waiting or on the board. They hold only under Modern's rules.
#include "review/findings/comparison.h"

namespace sf {
namespace {
/// The cells that lie over the hole of a row of garbage, counted from the top one.
int coverOf(const modern::Situation& situation, int row)
{
    const int y = situation.garbage - 1 - row;
    for (const Stack::Column column : situation.stack.columns)
        if (y >= 0 && (column >> y & 1) == 0)
            return std::popcount(column >> situation.garbage);
    return 0;
}

bool leavesSameGarbage(const Comparison& c)
{
    return c.played.sequel->before.garbage > 0 &&
           c.played.sequel->after.garbage == c.best.sequel->after.garbage;
}

Found missedCancel(const Comparison& c)
{
    return sayIf(
        c.isInDanger() && c.best.sequel->cancelled > c.played.sequel->cancelled,
        QObject::tr("Garbage was waiting: %1. The better move cancels %2 of it, and yours %3."),
        linesText(c.played.sequel->before.waiting), c.best.sequel->cancelled,
        c.played.sequel->cancelled);
}

Found letGarbageIn(const Comparison& c)
{
    const int risen = c.played.sequel->after.risen;
    return sayIf(
        c.isInDanger() && risen > c.best.sequel->after.risen,
        QObject::tr(
            "The %1 let %2 of garbage rise. The better move clears, which holds them back."),
        c.letter, linesText(risen));
}

Found missedGarbage(const Comparison& c)
{
    return sayIf(c.best.sequel->after.garbage < c.played.sequel->after.garbage,
                 QObject::tr("The %1 passed up a row of garbage."), c.letter);
}

Found coveredGarbage(const Comparison& c)
{
    const modern::Situation& before = c.played.sequel->before;
    const int cover = coverOf(c.played.sequel->after, 0);
    // In a match, only a hole that was nearly open is one that the player was digging for.
    const bool wasDigging =
        !before.fights || (coverOf(before, 0) <= 2 && cover > coverOf(before, 0));
    return sayIf(leavesSameGarbage(c) && wasDigging && cover > coverOf(c.best.sequel->after, 0),
                 QObject::tr("The %1 covered the garbage hole."), c.letter);
}

Found coveredNextGarbage(const Comparison& c)
{
    const auto coverBelow = [](const Outcome& of) {
        return coverOf(of.sequel->after, 1) + coverOf(of.sequel->after, 2);
    };
    return sayIf(leavesSameGarbage(c) && coverBelow(c.played) > coverBelow(c.best),
                 QObject::tr("The %1 covered a garbage hole further down."), c.letter);
}

Found slowerDownstack(const Comparison& c)
{
    const int yours = c.played.sequel->finalHeight;
    const int better = c.best.sequel->finalHeight;
    return sayIf(c.isInDanger() && yours >= better + 2,
                 QObject::tr("With the pieces in view, your move gets the stack to %1 rows, and "
                             "the better one to %2."),
                 yours, better);
}
} // namespace

std::span<const Finding> garbageFindings()
{
    static constexpr std::array all{
        Finding{"missed-cancel", QT_TR_NOOP("cancelled less garbage"), missedCancel},
        Finding{"let-garbage-in", QT_TR_NOOP("let the garbage in"), letGarbageIn},
        Finding{"missed-garbage", QT_TR_NOOP("passed up a row of garbage"), missedGarbage},
        Finding{"covered-garbage", QT_TR_NOOP("covered the garbage hole"), coveredGarbage},
        Finding{"covered-next-garbage", QT_TR_NOOP("covered a garbage hole further down"),
                coveredNextGarbage},
        Finding{"slower-downstack", QT_TR_NOOP("got the stack down more slowly"), slowerDownstack}};
    return all;
}
} // namespace sf
