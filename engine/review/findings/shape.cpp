// Findings about the surface of the stack.
#include "review/findings/comparison.h"
#include "rules/rules.h"

namespace sf {
namespace {
/// It matters only where that side is low enough to need an I.
bool cutsOff(const Comparison& c, int x)
{
    return c.before.height() - c.played.heightOf(x) >= 3 && !c.played.reaches(x, c.gaps.shortest) &&
           c.best.reaches(x, c.gaps.longest) && c.before.reaches(x, c.gaps.longest);
}

Found cutOffLeft(const Comparison& c)
{
    return sayIf(cutsOff(c, 0),
                 QObject::tr("The %1 built too high: at this speed, an I can no longer get over it "
                             "to the left wall."),
                 c.letter);
}

Found cutOffRight(const Comparison& c)
{
    return sayIf(cutsOff(c, c.state.memory.columns() - 1),
                 QObject::tr("The %1 built too high: at this speed, an I can no longer get over it "
                             "to the right wall."),
                 c.letter);
}

/// The column in which the played board has the deepest gap that the better one lacks.
int newGapIn(const Comparison& c)
{
    const auto rank = [&](int x) {
        return std::tuple(c.played.depthOf(x) > std::max(c.best.depthOf(x), 1),
                          c.played.well() != x, c.played.depthOf(x));
    };
    int found = 0;
    for (int x = 1; x < c.state.memory.columns(); ++x)
        found = rank(x) > rank(found) ? x : found;
    return found;
}

Found needsLongPiece(const Comparison& c)
{
    // With a hold, an I that is at hand fills it.
    if (c.played.sequel && (c.state.hold == Tetromino::I || c.next() == Tetromino::I))
        return std::nullopt;
    const int x = newGapIn(c);
    const int depth = c.played.depthOf(x);
    if (c.played.deepGaps() <= std::max(c.best.deepGaps(), 1) || depth < 3 ||
        c.best.depthOf(x) >= 3 || c.best.holes() > c.played.holes())
        return std::nullopt;
    Evidence evidence{
        (c.before.depthOf(x) >= 3
             ? QObject::tr("The gap in column %2 needed an I, and the %1 could have mended it.")
             : QObject::tr("The %1 left a gap in column %2 that only an I can fill."))
            .arg(c.letter)
            .arg(x + 1)};
    for (int row = 1; row <= depth && c.played.cleared() == 0; ++row)
        evidence.marks.push_back({x, c.state.memory.rows() - c.played.heightOf(x) - row});
    return evidence;
}

Found deepenedGap(const Comparison& c)
{
    const int x = newGapIn(c);
    return sayIf(c.played.depthOf(x) > std::max({c.before.depthOf(x), c.best.depthOf(x), 1}) &&
                     c.played.gapDepth() > c.best.gapDepth(),
                 QObject::tr("The %1 left a narrow gap %2 rows deep in column %3."), c.letter,
                 c.played.depthOf(x), x + 1);
}

Found tooHigh(const Comparison& c)
{
    return sayIf(
        c.played.height() > std::max({c.best.height() + 1, c.before.height(), highStack + 1}),
        QObject::tr(
            "The %1 raised the stack to %2 rows, when there was a place that keeps it at %3."),
        c.letter, c.played.height(), c.best.height());
}

Found madeCliff(const Comparison& c)
{
    const BoardFacts::Step step = c.played.steepestStep();
    return sayIf(step.rows >
                     std::max({c.best.steepestStep().rows, c.before.steepestStep().rows, 2}),
                 QObject::tr("The %1 left a step of %2 rows between columns %3 and %4."), c.letter,
                 step.rows, step.x + 1, step.x + 2);
}

Found builtUnderSpawn(const Comparison& c)
{
    const int centre = c.played.centreHeight();
    return sayIf(centre >= nearSpawn &&
                     centre > std::max(c.before.centreHeight(), c.best.centreHeight()),
                 QObject::tr("The %1 built the centre up to %2 rows, just under where pieces "
                             "spawn."),
                 c.letter, centre);
}

Found highCentre(const Comparison& c)
{
    const int centre = c.played.centreHeight();
    return sayIf(
        centre > std::max({c.best.centreHeight() + 1, c.before.centreHeight(), highStack}),
        QObject::tr(
            "The %1 built the centre, which every piece has to pass, up to %2 rows instead of %3."),
        c.letter, centre, c.best.centreHeight());
}

Found lowLeft(const Comparison& c)
{
    constexpr int deep = 4;
    constexpr int slowFall = 6; // Frames for a row, at which any side is easy to reach.
    const int below = c.played.centreHeight() - c.played.heightOf(0);
    const int fall = ruleSetOf(c.state.setup.rules).framesPerRow(c.state.setup, c.state.level);
    return sayIf(fall < slowFall && below >= deep && c.played.centreHeight() >= highStack - 3 &&
                     c.best.heightOf(0) >= c.played.heightOf(0) + 2,
                 QObject::tr("The left side is the hardest to reach, and you left it %1 rows below "
                             "the centre. The %2 could have built it up."),
                 below, c.letter);
}

Found rougher(const Comparison& c)
{
    constexpr int steepStep = 4;
    const int rows = c.state.memory.rows();
    return sayIf(c.played.roughness(steepStep) > c.best.roughness(steepStep) &&
                     c.played.roughness(rows) > c.best.roughness(rows),
                 QObject::tr("The coach's place leaves a flatter stack than your %1 does."),
                 c.letter);
}

Found weakerShape(const Comparison& c)
{
    return sayIf(
        true,
        QObject::tr("The coach prefers another place for the %1, but for no one plain reason."),
        c.letter);
}
} // namespace

std::span<const Finding> shapeFindings()
{
    using enum Head;
    static constexpr std::array all{
        Finding{"cut-off-left", QT_TR_NOOP("cut off the left side"), Height, cutOffLeft},
        Finding{"cut-off-right", QT_TR_NOOP("cut off the right side"), Height, cutOffRight},
        Finding{"too-high", QT_TR_NOOP("built too high"), Height, tooHigh},
        Finding{"under-spawn", QT_TR_NOOP("built up to the spawn"), Height, builtUnderSpawn},
        Finding{"high-centre", QT_TR_NOOP("built up the centre"), Height, highCentre},
        Finding{"needs-long-piece", QT_TR_NOOP("left a gap that only an I fills"), Stacking,
                needsLongPiece},
        Finding{"low-left", QT_TR_NOOP("left the left side low"), Stacking, lowLeft},
        Finding{"deepened-gap", QT_TR_NOOP("deepened a narrow gap"), Detail, deepenedGap},
        Finding{"made-cliff", QT_TR_NOOP("left a tall step"), Detail, madeCliff},
        Finding{"rougher", QT_TR_NOOP("left a rougher surface"), Detail, rougher},
        Finding{"weaker-shape", QT_TR_NOOP("left a less useful shape"), Detail, weakerShape}};
    return all;
}
} // namespace sf
