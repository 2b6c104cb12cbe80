// Findings about the surface of the stack.
#include "review/findings/comparison.h"

namespace sf {
namespace {
bool cutsOff(const Comparison& c, int x)
{
    return !c.played.reaches(x, c.gaps.shortest) && c.best.reaches(x, c.gaps.longest) &&
           c.before.reaches(x, c.gaps.longest);
}

Found cutOffLeft(const Comparison& c)
{
    return sayIf(cutsOff(c, 0),
                 QObject::tr("After the %1, an I can no longer get over to the left wall."),
                 c.letter);
}

Found cutOffRight(const Comparison& c)
{
    return sayIf(cutsOff(c, c.state.memory.columns() - 1),
                 QObject::tr("After the %1, an I can no longer get over to the right wall."),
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
    const int gap = newGapIn(c);
    return sayIf(
        c.played.deepGaps() > std::max(c.best.deepGaps(), 1),
        QObject::tr("The %1 left a gap %2 rows deep in column %3, which needs an I of its own."),
        c.letter, c.played.depthOf(gap), gap + 1);
}

Found deepenedGap(const Comparison& c)
{
    bool deepens = false;
    for (int x = 0; x < c.state.memory.columns(); ++x)
        deepens =
            deepens || c.played.depthOf(x) > std::max({c.before.depthOf(x), c.best.depthOf(x), 1});
    const int gap = newGapIn(c);
    return sayIf(deepens && c.played.gapDepth() > std::max(c.best.gapDepth(), c.before.gapDepth()),
                 QObject::tr("The %1 left a narrow gap %2 rows deep in column %3."), c.letter,
                 c.played.depthOf(gap), gap + 1);
}

Found tooHigh(const Comparison& c)
{
    constexpr int high = 10;
    return sayIf(
        c.played.height() > std::max({c.best.height() + 1, c.before.height(), high}),
        QObject::tr("The %1 raised the stack to %2 rows, and the better place leaves it at %3."),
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

Found highCentre(const Comparison& c)
{
    return sayIf(
        c.played.centreHeight() > std::max(c.best.centreHeight(), c.before.centreHeight()),
        QObject::tr(
            "The %1 built the centre, which every piece has to pass, up to %2 rows instead of %3."),
        c.letter, c.played.centreHeight(), c.best.centreHeight());
}

Found lowLeft(const Comparison& c)
{
    const int below = c.played.centreHeight() - c.played.heightOf(0);
    return sayIf(c.played.heightOf(0) < c.best.heightOf(0) && below > 1,
                 QObject::tr("Column 1 is the hardest to reach, and you left it %1 rows below the "
                             "centre. The better place builds it up."),
                 below);
}

Found rougher(const Comparison& c)
{
    constexpr int steepStep = 4;
    const int yours = c.played.roughness(c.state.memory.rows());
    const int better = c.best.roughness(c.state.memory.rows());
    return sayIf(
        c.played.roughness(steepStep) > c.best.roughness(steepStep) && yours > better,
        QObject::tr(
            "The steps between the columns add up to %1 rows, and to %2 after the better place."),
        yours, better);
}

Found weakerShape(const Comparison& c)
{
    return sayIf(true, QObject::tr("The %1 left a less useful shape."), c.letter);
}
} // namespace

std::span<const Finding> shapeFindings()
{
    static constexpr std::array all{
        Finding{"cut-off-left", QT_TR_NOOP("cut off the left side"), cutOffLeft},
        Finding{"cut-off-right", QT_TR_NOOP("cut off the right side"), cutOffRight},
        Finding{"needs-long-piece", QT_TR_NOOP("left a gap that only an I fills"), needsLongPiece},
        Finding{"deepened-gap", QT_TR_NOOP("deepened a narrow gap"), deepenedGap},
        Finding{"too-high", QT_TR_NOOP("built too high"), tooHigh},
        Finding{"made-cliff", QT_TR_NOOP("left a tall step"), madeCliff},
        Finding{"high-centre", QT_TR_NOOP("built up the centre"), highCentre},
        Finding{"low-left", QT_TR_NOOP("left the left side low"), lowLeft},
        Finding{"rougher", QT_TR_NOOP("left a rougher surface"), rougher},
        Finding{"weaker-shape", QT_TR_NOOP("left a less useful shape"), weakerShape}};
    return all;
}
} // namespace sf
