// Findings about making holes and digging them out.
#include "review/findings/comparison.h"

namespace sf {
namespace {
Found madeHole(const Comparison& c)
{
    const int made = c.played.holes() - c.before.holes();
    return sayIf(made > 0 && c.played.holes() > c.best.holes() &&
                     !(c.played.sequel && c.played.sequel->leavesSpinSlot()),
                 QObject::tr("The %1 made %2 in %3."), c.letter,
                 made == 1 ? QObject::tr("a hole") : QObject::tr("%1 holes").arg(made),
                 c.columnsWhere([&](int x) { return c.played.holesIn(x) > c.before.holesIn(x); }));
}

Found buriedHole(const Comparison& c)
{
    return sayIf(c.best.holes() < std::min(c.before.holes(), c.played.holes()),
                 QObject::tr("The better place gets rid of a hole in %1, and yours leaves it."),
                 c.columnsWhere([&](int x) { return c.best.holesIn(x) < c.before.holesIn(x); }));
}

Found stackedOnHole(const Comparison& c)
{
    const Shape cells = c.played.piece.cells();
    const bool liesOverHole = std::ranges::any_of(cells, [&](Point cell) {
        return c.before.hasHoleIn(cell.x) &&
               c.state.memory.rows() - cell.y > c.before.heightOf(cell.x);
    });
    return sayIf(liesOverHole && c.played.holes() > 0 &&
                     c.played.cellsOverHoles() >
                         std::max(c.best.cellsOverHoles(), c.before.cellsOverHoles()),
                 QObject::tr("The %1 went on top of the hole in %2."), c.letter,
                 c.columnsWhere([&](int x) {
                     return c.before.hasHoleIn(x) && std::ranges::count(cells, x, &Point::x) > 0;
                 }));
}

Found deeperHole(const Comparison& c)
{
    return sayIf(
        c.played.cleared() == c.best.cleared() && c.played.holes() >= c.best.holes() &&
            c.played.linesToBurn() > c.best.linesToBurn(),
        QObject::tr("After your %1 it takes %2 to uncover the holes, and after the better one %3."),
        c.letter, linesText(c.played.linesToBurn()), linesText(c.best.linesToBurn()));
}

Found missedManoeuvre(const Comparison& c, Manoeuvre manoeuvre, const QString& sentence)
{
    return sayIf(manoeuvreOf(c.state.memory, c.played.piece) == Manoeuvre::Drop &&
                     manoeuvreOf(c.state.memory, c.best.piece) == manoeuvre &&
                     c.best.holes() < c.played.holes(),
                 sentence, c.letter, columnsText(c.best.piece));
}

Found missedTuck(const Comparison& c)
{
    return missedManoeuvre(
        c, Manoeuvre::Tuck,
        QObject::tr("The %1 could have been tucked under the overhang, into %2."));
}

Found missedSpin(const Comparison& c)
{
    return missedManoeuvre(c, Manoeuvre::Spin, QObject::tr("The %1 could have been spun into %2."));
}

Found noPlaceForNext(const Comparison& c)
{
    const Tetromino next = c.state.next[0];
    return sayIf(!c.state.setup.drills.has(Drill::HiddenNext) &&
                     c.best.takesCleanly(next, c.gaps.longest) &&
                     !c.played.takesCleanly(next, c.gaps.shortest),
                 QObject::tr("The %1 left no clean place for the %2 in the next box."), c.letter,
                 letterOf(next));
}

Found fitsFewerPieces(const Comparison& c)
{
    if (c.played.piecesTakenCleanly(c.gaps.shortest) >= c.best.piecesTakenCleanly(c.gaps.longest))
        return std::nullopt;
    QStringList letters;
    for (const Tetromino type : tetrominoes)
        if (!c.played.takesCleanly(type, c.gaps.shortest) &&
            c.best.takesCleanly(type, c.gaps.longest))
            letters << QString(letterOf(type));
    return sayIf(true,
                 letters.size() == 1
                     ? QObject::tr("After your %1, any %2 that comes has no place without a hole.")
                     : QObject::tr("After your %1, %2 have no place without a hole."),
                 c.letter, joinedWithAnd(letters));
}

/// Of the piece that loses most of its clean places, if one is left with only one or two.
Found fewerPlaces(const Comparison& c)
{
    Found worst;
    double worstRatio = 1;
    for (const Tetromino type : tetrominoes) {
        const int left = c.played.cleanPlacesFor(type, c.gaps.shortest);
        const int better = c.best.cleanPlacesFor(type, c.gaps.longest);
        if (const double ratio = 1.0 * better / std::max(left, 1);
            left <= 2 && ratio > worstRatio) {
            worstRatio = ratio;
            worst = sayIf(true,
                          QObject::tr("Places without a hole for any %1 that comes: %2 after your "
                                      "%3, and %4 after the better one."),
                          letterOf(type), left, c.letter, better);
        }
    }
    return worst;
}
} // namespace

std::span<const Finding> holeFindings()
{
    static constexpr std::array all{
        Finding{"made-hole", QT_TR_NOOP("made a hole"), madeHole},
        Finding{"buried-hole", QT_TR_NOOP("kept a hole buried"), buriedHole},
        Finding{"stacked-on-hole", QT_TR_NOOP("stacked on top of a hole"), stackedOnHole},
        Finding{"deeper-hole", QT_TR_NOOP("left more to burn over a hole"), deeperHole},
        Finding{"missed-tuck", QT_TR_NOOP("missed a tuck"), missedTuck},
        Finding{"missed-spin", QT_TR_NOOP("missed a spin"), missedSpin},
        Finding{"no-place-for-next", QT_TR_NOOP("left no clean place for the next piece"),
                noPlaceForNext},
        Finding{"fits-fewer-pieces", QT_TR_NOOP("left clean places for fewer pieces"),
                fitsFewerPieces},
        Finding{"fewer-places", QT_TR_NOOP("left one piece few clean places"), fewerPlaces}};
    return all;
}
} // namespace sf
