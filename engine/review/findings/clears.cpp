// Findings about tetrises, the well and burns.
#include "review/findings/comparison.h"

namespace sf {
namespace {
Found toppedOut(const Comparison& c)
{
    const auto blocks = [&](const MoveOutcome& of) {
        return of.sequel ? of.sequel->topsOut : of.blocksSpawnOf(c.state.next[0]);
    };
    const int risen = c.played.sequel ? c.played.sequel->now().after.risen : 0;
    Found found = sayIf(
        blocks(c.played) && !blocks(c.best),
        risen == 0 ? QObject::tr("The %1 blocked the place where the next piece spawns.")
        : c.best.cleared() > 0
            ? QObject::tr("The %1 cleared nothing, and the garbage that then rose pushed the stack "
                          "into the place where pieces spawn.")
            : QObject::tr("Garbage was about to rise, and the %1 left the middle columns too high "
                          "for it, so the next piece could not spawn."),
        c.letter);
    if (found && c.best.sequel && c.best.sequel->total(&Step::rows, plainToSee) > 0)
        found = c.withBetterLine(found->headline,
                                 *c.best.sequel->piecesUntil(&Step::rows, 1, plainToSee));
    return found;
}

Found missedTetris(const Comparison& c)
{
    // With a hold, the tetris may only have been put off.
    const bool comesSoon =
        c.played.sequel && c.played.sequel->total(&Step::tetrises, plainToSee) > 0;
    return sayIf(c.best.cleared() == 4 && c.played.cleared() < 4 && !comesSoon,
                 QObject::tr("The well was ready: %1 would have scored a tetris in %2."),
                 c.betterPiece(), columnsText(c.best.piece));
}

/// The well's column, if only the played piece goes into it.
std::optional<int> enteredWell(const Comparison& c)
{
    const std::optional<int> well = c.before.well();
    const auto enters = [&](const BoardFacts& after) {
        return after.heightOf(*well) > std::max(c.before.heightOf(*well) - after.cleared(), 0);
    };
    return well && enters(c.played) && !enters(c.best) ? well : std::nullopt;
}

bool isLessReady(const Comparison& c)
{
    return c.played.cleared() < 4 && c.best.isReadyForTetris(c.gaps.longest) &&
           !c.played.isReadyForTetris(c.gaps.shortest);
}

Found notReadyForNext(const Comparison& c)
{
    if (c.next() != Tetromino::I || !isLessReady(c))
        return std::nullopt;
    const QString what =
        c.played.cleared() > c.best.cleared() ? QObject::tr("the %1 burned away the tetris")
        : enteredWell(c)                      ? QObject::tr("the %1 went into the well")
        : c.played.hasTetrisSlot() ? QObject::tr("after the %1 it cannot get over to the well")
                                   : QObject::tr("the %1 did not get the stack ready for it");
    return Evidence{QObject::tr("An I was in the next box, and %1.").arg(what.arg(c.letter)),
                    QObject::tr("After the better place, that I scores a tetris.")};
}

Found coveredWell(const Comparison& c)
{
    const std::optional<int> well = enteredWell(c);
    if (!well || !c.played.hasHoleIn(*well) || c.isMendedByNext() ||
        (c.digsQuicker() && c.next() != Tetromino::I))
        return std::nullopt;
    const bool losesTetris = c.next() == Tetromino::I && c.best.hasTetrisSlot();
    const QString headline =
        c.next() == Tetromino::I
            ? QObject::tr("An I was in the next box, and the %1 covered the well in column %2.")
        : c.before.isReadyForTetris(c.gaps.longest)
            ? QObject::tr("The %1 covered the well in column %2, which was ready for a tetris.")
            : QObject::tr("The %1 covered the well in column %2.");
    return Evidence{headline.arg(c.letter).arg(*well + 1),
                    c.best.holes() > c.before.holes()
                        ? QObject::tr("A hole elsewhere is the smaller harm.")
                        : QString(),
                    c.newHoles(), losesTetris ? 1 : 0};
}

Found blockedWell(const Comparison& c)
{
    const std::optional<int> well = enteredWell(c);
    return sayIf(well && c.played.cleared() == 0 && c.before.depthOf(*well) >= 3,
                 QObject::tr("The %1 went into the well in column %2 without clearing a line."),
                 c.letter, well.value_or(0) + 1);
}

Found burned(const Comparison& c)
{
    // A burn that takes away what lay over a hole has its use.
    const bool digs =
        c.played.holes() < std::max(c.before.holes(), c.best.holes()) ||
        c.played.cellsOverHoles() < std::max(c.before.cellsOverHoles(), c.best.cellsOverHoles());
    if (c.played.cleared() <= c.best.cleared() || c.played.cleared() == 4 || digs ||
        c.before.height() > highStack || c.before.holes() > 0 ||
        c.best.gapDepth() > c.played.gapDepth() + 1)
        return std::nullopt;
    return Evidence{
        (c.best.cleared() == 0
             ? QObject::tr("The %1 burned %2, though there was a clean place that burns nothing.")
             : QObject::tr("The %1 burned %2, which is more than was needed."))
            .arg(c.letter, linesText(c.played.cleared())),
        c.played.holes() > std::max(c.before.holes(), c.best.holes())
            ? QObject::tr("It also leaves a hole, which the next piece has to mend.")
        : isLessReady(c)
            ? QObject::tr("The better place is ready for a tetris, and yours is not.")
            : QObject::tr("At %1 rows there was room to go on stacking.").arg(c.before.height()),
        c.newHoles(), c.piecesInView() == 2 ? 1 : 0};
}

Found didNotClear(const Comparison& c)
{
    if (c.best.cleared() == 4) // That is no burn.
        return std::nullopt;
    if (c.buildsUpInsteadOfBurning() && c.played.height() > c.before.height() &&
        c.best.holes() <= c.played.holes())
        return Evidence{
            QObject::tr("At %1 rows it was time to burn, and the %2 raised the stack to %3.")
                .arg(c.before.height())
                .arg(c.letter)
                .arg(c.played.height()),
            QObject::tr("The better place clears %1.").arg(linesText(c.best.cleared())),
            c.newHoles()};
    return sayIf(c.played.cleared() == 0 && c.best.cleared() > 0 &&
                     c.before.height() >= highStack && c.best.height() < c.played.height() &&
                     c.best.holes() <= c.played.holes(),
                 QObject::tr("At %1 rows it was time to burn: %2 could have cleared %3."),
                 c.before.height(), c.betterPiece(), linesText(c.best.cleared()));
}

Found spoiledReadiness(const Comparison& c)
{
    return sayIf(isLessReady(c) && c.before.isReadyForTetris(c.gaps.longest),
                 QObject::tr("The stack was ready for a tetris, and after the %1 it is not."),
                 c.letter);
}

Found notReady(const Comparison& c)
{
    return sayIf(
        isLessReady(c) && !c.before.isReadyForTetris(c.gaps.shortest),
        QObject::tr(
            "The %1 could have made the stack ready for a tetris. As it is, an I would be wasted."),
        c.letter);
}

Found fartherFromTetris(const Comparison& c)
{
    const std::optional<int> yours = c.played.cellsToTetris();
    const std::optional<int> better = c.best.cellsToTetris();
    return sayIf(
        c.played.cleared() == c.best.cleared() && c.played.holes() + c.best.holes() == 0 && yours &&
            better && *yours > *better + 1,
        QObject::tr("The better place fills more of the four rows that the next tetris needs."));
}
} // namespace

std::span<const Finding> clearFindings()
{
    using enum Head;
    static constexpr std::array all{
        Finding{"topped-out", QT_TR_NOOP("topped out"), Height, toppedOut},
        Finding{"blocked-spawn", QT_TR_NOOP("blocked the place where pieces spawn"), Height,
                toppedOut},
        Finding{"missed-tetris", QT_TR_NOOP("missed a four-line clear"), Tetrises, missedTetris},
        Finding{"not-ready-for-next", QT_TR_NOOP("was not ready for the next I"), Tetrises,
                notReadyForNext},
        Finding{"covered-well", QT_TR_NOOP("covered the well"), Tetrises, coveredWell},
        Finding{"blocked-well", QT_TR_NOOP("blocked the well"), Tetrises, blockedWell},
        Finding{"burned", QT_TR_NOOP("burned lines without need"), Tetrises, burned},
        Finding{"did-not-clear", QT_TR_NOOP("passed up a useful clear"), Height, didNotClear},
        Finding{"spoiled-readiness", QT_TR_NOOP("gave up being ready for a tetris"), Tetrises,
                spoiledReadiness},
        Finding{"not-ready", QT_TR_NOOP("passed up getting ready for a tetris"), Tetrises,
                notReady},
        Finding{"farther-from-tetris", QT_TR_NOOP("got less near to a tetris"), Detail,
                fartherFromTetris}};
    return all;
}
} // namespace sf
