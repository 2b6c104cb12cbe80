// Findings about garbage, waiting or on the board. They hold only under Modern's rules.
#include "review/findings/comparison.h"

namespace sf {
namespace {
Found missedCancel(const Comparison& c)
{
    const int waiting = c.played.sequel->before.waiting;
    const int yours = c.played.sequel->total(&Step::cancelled);
    const int better = c.best.sequel->total(&Step::cancelled, plainToSee);
    if (better < yours + (better == waiting ? 2 : 3))
        return std::nullopt;
    const int attack = c.best.sequel->total(&Step::attack, plainToSee);
    // The cancelling is then the smaller part of what was missed.
    if (attack >= 2 * waiting + 2 + bigAttack)
        return std::nullopt;
    const QString headline =
        better == waiting
            ? QObject::tr("%1 rows were waiting, and you could have cancelled all of them.")
                  .arg(waiting)
            : QObject::tr("%1 rows were waiting, and you could have cancelled %2 of them.")
                  .arg(waiting)
                  .arg(better);
    Evidence evidence =
        c.withBetterLine(headline, *c.best.sequel->piecesUntil(&Step::attack, attack, plainToSee));
    if (const Step& played = c.played.sequel->now();
        played.after.risen > c.best.sequel->now().after.risen)
        evidence.detail += u' ' + QObject::tr("Your %1 let %2 rise, to a height of %3.")
                                      .arg(c.letter)
                                      .arg(played.after.risen)
                                      .arg(played.after.stack.height() + played.after.risen);
    return evidence;
}

Found letGarbageIn(const Comparison& c)
{
    const Step& played = c.played.sequel->now();
    if (!c.isInDanger() || played.after.risen < 2 || c.best.cleared() == 0 ||
        c.played.sequel->by(plainToSee).height() < c.best.sequel->by(plainToSee).height() + 2)
        return std::nullopt;
    return c.withBetterLine(QObject::tr("The %1 cleared nothing, so %2 rows rose, to a height of "
                                        "%3. Garbage waits for as long as you keep clearing.")
                                .arg(c.letter)
                                .arg(played.after.risen)
                                .arg(played.after.stack.height() + played.after.risen),
                            c.best.sequel->by(2).rows > 0 ? 2 : 1);
}

Found coveredGarbage(const Comparison& c)
{
    // A hole with more on it is not one that the player was digging for.
    constexpr int nearlyOpen = 2;
    const auto before = topHoleIn(c.played.sequel->before);
    if (!before || before->cover > nearlyOpen || !c.played.sequel->coversGarbageHole() ||
        c.best.sequel->coversGarbageHole())
        return std::nullopt;
    if (c.best.sequel->total(&Step::dug, 2) == 0 &&
        topHoleIn(c.best.sequel->by(2).after)->cover > before->cover)
        return std::nullopt;
    // A hole that was not open yet matters only if the better line gets to it.
    const auto later = topHoleIn(c.best.sequel->by(plainToSee).after);
    if (before->cover > 0 && c.best.sequel->total(&Step::dug, plainToSee) == 0 && later->cover > 0)
        return std::nullopt;
    const QString headline =
        before->cover == 0
            ? QObject::tr("The garbage hole in column %1 was open, and the %2 covered it.")
            : QObject::tr(
                  "The garbage hole in column %1 was nearly open, and the %2 went on top of it.");
    Evidence evidence = c.withBetterLine(headline.arg(before->x + 1).arg(c.letter),
                                         c.best.sequel->piecesUntil(&Step::dug, 1, plainToSee)
                                             .value_or(before->cover > 0 ? plainToSee : 0));
    evidence.marks = {{before->x, c.state.memory.rows() - c.played.sequel->before.garbage}};
    return evidence;
}

Found missedGarbage(const Comparison& c)
{
    const int better = c.best.sequel->total(&Step::dug, plainToSee);
    const int yours = c.played.sequel->total(&Step::dug, plainToSee + 1);
    if (better < yours + (c.played.sequel->before.digs ? 1 : 2) ||
        c.clearsAsWellAfterPlayed(*c.best.sequel->piecesUntil(&Step::dug, better, plainToSee)))
        return std::nullopt;
    const std::size_t pieces =
        c.piecesToPayoff(*c.best.sequel->piecesUntil(&Step::dug, better, plainToSee));
    const int rows = c.best.sequel->total(&Step::dug, pieces);
    return c.withBetterLine((rows == 1 ? QObject::tr("The next pieces could have dug %1 row of "
                                                     "garbage. After your %2 that takes longer.")
                                       : QObject::tr("The next pieces could have dug %1 rows of "
                                                     "garbage. After your %2 that takes longer."))
                                .arg(rows)
                                .arg(c.letter),
                            pieces);
}

Found leftGarbageShut(const Comparison& c)
{
    const auto before = topHoleIn(c.played.sequel->before);
    if (!before || before->cover == 0 || c.played.cleared() > 0 ||
        c.played.sequel->total(&Step::dug, plainToSee + 1) > 0)
        return std::nullopt;
    const auto isOpenBy = [](const MoveOutcome& of, std::size_t pieces) {
        const auto hole = topHoleIn(of.sequel->by(pieces).after);
        return of.sequel->total(&Step::dug, pieces) > 0 || hole->cover == 0;
    };
    for (std::size_t pieces = 1; pieces < plainToSee; ++pieces)
        if (isOpenBy(c.best, pieces) && !isOpenBy(c.played, pieces + 1) &&
            !c.clearsAsWellAfterPlayed(pieces)) {
            Evidence evidence =
                c.withBetterLine(QObject::tr("A skim would have opened the garbage hole in column "
                                             "%1, and your %2 leaves it shut.")
                                     .arg(before->x + 1)
                                     .arg(c.letter),
                                 pieces);
            evidence.marks = {{before->x, c.state.memory.rows() - c.played.sequel->before.garbage}};
            return evidence;
        }
    return std::nullopt;
}

Found slowerDownstack(const Comparison& c)
{
    const int better = c.best.sequel->total(&Step::rows, plainToSee);
    if (!c.isInDanger() || c.played.sequel->by(plainToSee).height() < highStack ||
        better < c.played.sequel->total(&Step::rows, plainToSee + 1) + 3 ||
        c.best.sequel->total(&Step::rows) <= c.played.sequel->total(&Step::rows) ||
        c.played.cleared() > c.best.cleared() ||
        c.clearsAsWellAfterPlayed(*c.best.sequel->piecesUntil(&Step::rows, better, plainToSee)))
        return std::nullopt;
    // A chain is worth more than a few skims, until the stack is near the top.
    constexpr int nearTop = 18;
    const std::size_t pieces =
        c.piecesToPayoff(*c.best.sequel->piecesUntil(&Step::rows, better, plainToSee));
    if (c.played.sequel->by(plainToSee).after.streaks.chain > 0 &&
        c.played.sequel->now().height() <= nearTop &&
        c.best.sequel->total(&Step::attack, pieces) < bigAttack)
        return std::nullopt;
    return c.withBetterLine(
        QObject::tr("At %1 rows it was time to get down, and %2 were there to be cleared.")
            .arg(c.before.height())
            .arg(linesText(c.best.sequel->total(&Step::rows, pieces))),
        pieces);
}
} // namespace

std::span<const Finding> garbageFindings()
{
    using enum Head;
    static constexpr std::array all{
        Finding{"missed-cancel", QT_TR_NOOP("cancelled less garbage"), Cancelling, missedCancel},
        Finding{"let-garbage-in", QT_TR_NOOP("let the garbage in"), Cancelling, letGarbageIn},
        Finding{"covered-garbage", QT_TR_NOOP("covered the garbage hole"), Digging, coveredGarbage},
        Finding{"missed-garbage", QT_TR_NOOP("dug the garbage more slowly"), Digging,
                missedGarbage},
        Finding{"left-garbage-shut", QT_TR_NOOP("left the garbage hole shut"), Digging,
                leftGarbageShut},
        Finding{"slower-downstack", QT_TR_NOOP("got the stack down more slowly"), Height,
                slowerDownstack}};
    return all;
}
} // namespace sf
