// Findings about tetrises, the well and burns.
#include "review/findings/comparison.h"

namespace sf {
namespace {
Found toppedOut(const Comparison& c)
{
    const auto blocks = [&](const Outcome& of) {
        return of.sequel ? of.sequel->topsOut : of.blocksSpawnOf(c.state.next[0]);
    };
    return sayIf(blocks(c.played) && !blocks(c.best),
                 QObject::tr("The %1 blocked the place where the next piece spawns."), c.letter);
}

Found missedTetris(const Comparison& c)
{
    const bool isMissed =
        c.played.sequel ? c.playsForAttack() && c.played.sequel->tetrises < c.best.sequel->tetrises
                        : c.played.cleared() < 4;
    return sayIf(c.best.cleared() == 4 && isMissed,
                 QObject::tr("An I in %1 would have scored a tetris."), columnsText(c.best.piece));
}

/// The well's column, from 1, if only the played piece goes into it.
std::optional<int> enteredWell(const Comparison& c)
{
    const std::optional<int> well = c.before.well();
    const auto enters = [&](const BoardFacts& after) {
        return after.heightOf(*well) > std::max(c.before.heightOf(*well) - after.cleared(), 0);
    };
    return well && enters(c.played) && !enters(c.best) ? std::optional(*well + 1) : std::nullopt;
}

Found coveredWell(const Comparison& c)
{
    const std::optional<int> well = enteredWell(c);
    return sayIf(
        well && c.played.hasHoleIn(*well - 1),
        c.before.isReadyForTetris(c.gaps.longest)
            ? QObject::tr("The %1 covered the well in column %2, which was ready for a tetris.")
            : QObject::tr("The %1 covered the well in column %2."),
        c.letter, well.value_or(0));
}

Found blockedWell(const Comparison& c)
{
    const std::optional<int> well = enteredWell(c);
    return sayIf(well && c.played.cleared() == 0,
                 QObject::tr("The %1 went into the well in column %2 without clearing a line."),
                 c.letter, well.value_or(0));
}

Found burned(const Comparison& c)
{
    // A burn that takes away what lay over a hole has its use.
    const bool digs =
        c.played.holes() < std::max(c.before.holes(), c.best.holes()) ||
        c.played.cellsOverHoles() < std::max(c.before.cellsOverHoles(), c.best.cellsOverHoles());
    return sayIf(c.played.cleared() > c.best.cleared() && c.played.cleared() < 4 && !digs,
                 c.best.cleared() == 0
                     ? QObject::tr("The %1 burned %2, and the better place burns none.")
                     : QObject::tr("The %1 burned %2, which is more than the better place does."),
                 c.letter, linesText(c.played.cleared()));
}

Found didNotClear(const Comparison& c)
{
    return sayIf(c.played.cleared() == 0 && c.best.cleared() > 0,
                 c.best.linesToBurn() < c.played.linesToBurn()
                     ? QObject::tr("The better place clears %1, which digs towards the holes.")
                     : QObject::tr("The better place clears %1 to bring the stack down."),
                 linesText(c.best.cleared()));
}

bool isLessReady(const Comparison& c)
{
    return c.played.cleared() < 4 && c.best.isReadyForTetris(c.gaps.longest) &&
           !c.played.isReadyForTetris(c.gaps.shortest);
}

Found spoiledReadiness(const Comparison& c)
{
    return sayIf(isLessReady(c) && c.before.isReadyForTetris(c.gaps.longest),
                 QObject::tr("The stack was ready for a tetris, and after the %1 it is not."),
                 c.letter);
}

Found notReady(const Comparison& c)
{
    return sayIf(isLessReady(c) && !c.before.isReadyForTetris(c.gaps.shortest),
                 QObject::tr("The better place is ready for a tetris, and yours is not yet."));
}

Found fartherFromTetris(const Comparison& c)
{
    const std::optional<int> yours = c.played.cellsToTetris();
    const std::optional<int> better = c.best.cellsToTetris();
    return sayIf(
        c.played.cleared() == c.best.cleared() && c.played.holes() + c.best.holes() == 0 && yours &&
            better && *yours > *better + 1,
        QObject::tr(
            "Cells still to fill before a tetris: %1 after your %2, and %3 after the better one."),
        yours.value_or(0), c.letter, better.value_or(0));
}

/// What a line has come to after one of its pieces.
struct Standing {
    int holes = 0;
    int burned = 0;
    int tetrises = 0;
};

/// For a difference in `count` that shows only in the lines, and is not made up for by their end.
Found showsLater(const Comparison& c, int Standing::*count, const QString& sentence)
{
    const std::size_t length = std::min(c.played.way.line.size(), c.best.way.line.size());
    const auto standingsOf = [&](Continuation way) {
        BitBoard board(c.state.memory);
        std::vector<Standing> standings;
        for (Standing now; standings.size() <= length; standings.push_back(now)) {
            const int rows = board.place(standings.empty() ? way.move.piece
                                                           : way.line[standings.size() - 1].piece);
            now = {board.holes(), now.burned + rows % 4, now.tetrises + rows / 4};
        }
        return standings;
    };
    const bool isGain = count == &Standing::tetrises;
    const Continuation& way = isGain ? c.best.way : c.played.way;
    const std::vector<Standing> more = standingsOf(way);
    const std::vector<Standing> fewer = standingsOf(isGain ? c.played.way : c.best.way);
    if (more.back().*count <= fewer.back().*count ||
        (!isGain && more.back().tetrises > fewer.back().tetrises))
        return std::nullopt;
    constexpr std::size_t foreseeable = 4; // What comes later is the luck of the deal.
    for (std::size_t index = 1; index <= std::min(length, foreseeable); ++index)
        if (more[index].*count > std::max(more[index - 1].*count, fewer[index].*count))
            return Evidence{sentence.arg(index + 1).arg(letterOf(way.line[index - 1].piece.type)),
                            {},
                            static_cast<int>(index) + 1};
    return std::nullopt;
}

Found laterTetris(const Comparison& c)
{
    return showsLater(
        c, &Standing::tetrises,
        QObject::tr(
            "It shows at piece %1 of the line: after the better place, that %2 scores a tetris."));
}

Found laterHole(const Comparison& c)
{
    return showsLater(
        c, &Standing::holes,
        QObject::tr("It shows at piece %1 of the line: after your move, that %2 makes a hole."));
}

Found laterBurn(const Comparison& c)
{
    return showsLater(
        c, &Standing::burned,
        QObject::tr("It shows at piece %1 of the line: after your move, that %2 has to burn."));
}
} // namespace

std::span<const Finding> clearFindings()
{
    static constexpr std::array all{
        Finding{"topped-out", QT_TR_NOOP("topped out"), toppedOut},
        Finding{"blocked-spawn", QT_TR_NOOP("blocked the place where pieces spawn"), toppedOut},
        Finding{"missed-tetris", QT_TR_NOOP("missed a four-line clear"), missedTetris},
        Finding{"covered-well", QT_TR_NOOP("covered the well"), coveredWell},
        Finding{"blocked-well", QT_TR_NOOP("blocked the well"), blockedWell},
        Finding{"burned", QT_TR_NOOP("burned lines without need"), burned},
        Finding{"did-not-clear", QT_TR_NOOP("passed up a useful clear"), didNotClear},
        Finding{"spoiled-readiness", QT_TR_NOOP("gave up being ready for a tetris"),
                spoiledReadiness},
        Finding{"not-ready", QT_TR_NOOP("passed up getting ready for a tetris"), notReady},
        Finding{"farther-from-tetris", QT_TR_NOOP("got less near to a tetris"), fartherFromTetris},
        Finding{"later-tetris", QT_TR_NOOP("missed a tetris a few pieces later"), laterTetris},
        Finding{"later-hole", QT_TR_NOOP("led to a hole a few pieces later"), laterHole},
        Finding{"later-burn", QT_TR_NOOP("led to a burn a few pieces later"), laterBurn}};
    return all;
}
} // namespace sf
