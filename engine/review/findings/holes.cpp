// Findings about making holes and digging them out.
#include "review/findings/comparison.h"

namespace sf {
namespace {
enum class Reader : std::uint8_t { Player, Beginner };

Evidence newHolesIn(const Comparison& c, const QString& detail, Reader reader = Reader::Player)
{
    const std::vector<Point> holes = c.newHoles();
    const auto holesIn = [&](int x) { return std::ranges::count(holes, x, &Point::x); };
    const bool isOverhang =
        reader == Reader::Player && c.played.cleared() == 0 &&
        std::ranges::all_of(holes, [&](Point hole) {
            const int row = c.state.memory.rows() - hole.y;
            return std::min(c.played.heightOf(hole.x - 1), c.played.heightOf(hole.x + 1)) < row;
        });
    return {(isOverhang ? QObject::tr("The %1 left an overhang over %2.")
             : holesIn(holes.front().x) == std::ssize(holes)
                 ? QObject::tr("The %1 made a hole in %2.")
                 : QObject::tr("The %1 made holes in %2."))
                .arg(c.letter, c.columnsWhere([&](int x) { return holesIn(x) > 0; })),
            detail, holes};
}

/// For a beginner, a hole is a hole, whatever a strong player could still make of it.
Found plainHole(const Comparison& c)
{
    if (c.newHoles().empty() || c.best.holes() > c.before.holes() ||
        c.played.holes() <= c.before.holes() || c.played.cleared() > 0 ||
        manoeuvreOf(c.state.memory, c.best.piece) != Manoeuvre::Drop)
        return std::nullopt;
    return newHolesIn(c, QObject::tr("A row with a gap under a piece cannot be filled."),
                      Reader::Beginner);
}

Found madeHole(const Comparison& c)
{
    if (c.newHoles().empty() || c.played.holes() <= std::max(c.best.holes(), c.before.holes()) ||
        c.isMendedByNext() || c.buildsUpInsteadOfBurning())
        return std::nullopt;
    if (c.newHolesOf(c.best) == c.newHoles() || c.digsQuicker())
        return std::nullopt;
    // To open a covered well is worth more than the one cell.
    if (!c.best.sequel && c.best.cleared() > 0 && c.before.holes() >= c.best.holes() + 4 &&
        c.before.holes() - c.best.holes() > std::ssize(c.newHoles()))
        return std::nullopt;
    // Where both moves make a hole, one cell more or less is not the point.
    if (c.best.holes() > c.before.holes() && c.played.holes() < c.best.holes() + 2)
        return std::nullopt;
    // It is no lesson to avoid a hole by building towards the top.
    if (c.best.centreHeight() > std::max(c.played.centreHeight(), highStack) + 1 &&
        c.played.holes() <= c.best.holes() + 2)
        return std::nullopt;
    // An overhang may be the roof of a T-spin, and the coach's own may be one too.
    if (c.played.sequel &&
        (modern::hasSpinSlot(c.played.sequel->now().after.stack) ||
         c.played.sequel->total(&Step::tSpinRows) > 0 || c.best.holes() > c.before.holes()))
        return std::nullopt;
    const QString detail =
        c.best.holes() > c.before.holes()
            ? QObject::tr("The better place makes one too, but a smaller one.")
        : c.best.cleared() > c.played.cleared() && c.best.holes() == 0 && c.best.cleared() < 4
            ? QObject::tr("Clearing %1 would have left the stack clean.")
                  .arg(linesText(c.best.cleared()))
        : c.newHolesOf(c.best).empty() ? QObject::tr("There was a place that makes none.")
                                       : QString();
    const Evidence hole = newHolesIn(c, detail);
    if (!c.best.sequel || c.piecesToPayoff(1) == 1)
        return hole;
    Evidence line = c.withBetterLine(hole.headline, 1);
    line.marks = hole.marks;
    return line;
}

bool opens(const Comparison& c, int x)
{
    return c.best.holesIn(x) < std::min(c.before.holesIn(x), c.played.holesIn(x));
}

bool opensMore(const Comparison& c)
{
    for (int x = 0; x < c.state.memory.columns(); ++x)
        if (opens(c, x))
            return true;
    return false;
}

/// The columns in which the better place gets rid of a hole.
QString openedColumns(const Comparison& c)
{
    return c.columnsWhere([&](int x) { return opens(c, x); });
}

Found buriedHole(const Comparison& c)
{
    return sayIf(c.best.cleared() > 0 &&
                     c.best.holes() < std::min(c.before.holes(), c.played.holes()) &&
                     !c.isMendedByNext() && opensMore(c),
                 c.played.cleared() > 0
                     ? QObject::tr("Your clear leaves the hole in %3 covered. Clearing %1 with %2 "
                                   "in the better place opens it.")
                     : QObject::tr("Clearing %1 with %2 would have opened the hole in %3."),
                 linesText(c.best.cleared()), c.betterPiece(), openedColumns(c));
}

Found stackedOnHole(const Comparison& c)
{
    constexpr int nearSurface = 3; // A hole under more than this is not the one being dug for.
    const Shape cells = c.played.piece.cells();
    const auto holeIn = [&](int x) {
        return Point{x, c.state.memory.rows() - c.before.heightOf(x) + c.before.coverIn(x)};
    };
    // A gap that is open from the side is filled, and not dug for.
    const auto isSealed = [&](int x) {
        const int rows = c.state.memory.rows() - holeIn(x).y;
        return c.before.heightOf(x - 1) >= rows && c.before.heightOf(x + 1) >= rows;
    };
    const auto isCoveredMore = [&](int x) {
        return c.before.hasHoleIn(x) && isSealed(x) && c.before.coverIn(x) <= nearSurface &&
               std::ranges::count(cells, x, &Point::x) > 0 &&
               c.played.coverIn(x) > std::max(c.before.coverIn(x), c.best.coverIn(x)) &&
               c.best.coverIn(x) <= c.before.coverIn(x);
    };
    const auto* over = std::ranges::find_if(cells, isCoveredMore, &Point::x);
    if (over == cells.end() || c.played.linesToBurn() <= c.best.linesToBurn() ||
        c.played.cellsOverHoles() <= c.best.cellsOverHoles())
        return std::nullopt;
    return Evidence{
        QObject::tr("The %1 went on top of the hole in column %2.").arg(c.letter).arg(over->x + 1),
        QObject::tr("It now takes %1 to open it, where it took %2.")
            .arg(linesText(c.played.coverIn(over->x)))
            .arg(c.before.coverIn(over->x)),
        {holeIn(over->x)}};
}

Found deeperHole(const Comparison& c)
{
    if (c.newHoles().empty() || c.played.holes() < c.best.holes() ||
        c.played.linesToBurn() < c.best.linesToBurn() + 1 || c.before.holes() > 0 ||
        c.isMendedByNext() || c.before.takesCleanly(c.played.piece.type, c.gaps.longest))
        return std::nullopt;
    return Evidence{
        QObject::tr("The %1 made a hole that takes %2 to open.")
            .arg(c.letter, linesText(c.played.linesToBurn())),
        QObject::tr("The better place makes one too, which takes %1.").arg(c.best.linesToBurn()),
        c.newHoles()};
}

Found missedDig(const Comparison& c)
{
    return sayIf(
        c.best.cleared() > c.played.cleared() && c.best.holes() <= c.played.holes() &&
            c.best.linesToBurn() < std::min(c.before.linesToBurn(), c.played.linesToBurn()),
        QObject::tr("You were digging, and %1 could have cleared %2 off the top of the holes."),
        c.betterPiece(), linesText(c.best.cleared()));
}

Found missedManoeuvre(const Comparison& c, Manoeuvre manoeuvre, const QString& sentence)
{
    // A hole in another column is opened by a clear, and not filled.
    const auto fills = [&](int x) {
        return opens(c, x) && std::ranges::count(c.best.piece.cells(), x, &Point::x) > 0;
    };
    return sayIf(manoeuvreOf(c.state.memory, c.played.piece) == Manoeuvre::Drop &&
                     manoeuvreOf(c.state.memory, c.best.piece) == manoeuvre &&
                     c.best.holes() < c.before.holes() && c.best.holes() < c.played.holes() &&
                     c.played.holes() <= c.before.holes() + 2 && !c.isMendedByNext() &&
                     c.newHolesOf(c.best).size() <= c.newHoles().size() &&
                     std::ranges::any_of(c.best.piece.cells(), fills, &Point::x),
                 sentence, capitalised(c.betterPiece()), c.columnsWhere(fills));
}

Found missedTuck(const Comparison& c)
{
    return missedManoeuvre(
        c, Manoeuvre::Tuck,
        QObject::tr("%1 could have been tucked in, to fill the gap under the overhang in %2."));
}

Found missedSpin(const Comparison& c)
{
    return missedManoeuvre(
        c, Manoeuvre::Spin,
        QObject::tr("%1 could have been spun in, to fill the gap under the overhang in %2."));
}

Found noPlaceForNext(const Comparison& c)
{
    const Tetromino next = c.next();
    if (next == Tetromino::None || !c.best.takesCleanly(next, c.gaps.longest) ||
        c.played.takesCleanly(next, c.gaps.shortest) || c.best.holes() > c.played.holes())
        return std::nullopt;
    return Evidence{
        QObject::tr("After your %1, the %2 in the next box has no place without a hole.")
            .arg(c.letter)
            .arg(letterOf(next)),
        QObject::tr("The better place leaves it one."),
        {},
        c.withNext(c.best) && c.withNext(c.best)->holes() <= c.best.holes() ? 1 : 0};
}

/// What the next piece does after the better move and not after the played one. May be empty.
QString gainOfNext(const Comparison& c, const BoardFacts& played, const BoardFacts& best)
{
    const int yourLines = c.played.cleared() + played.cleared();
    const int betterLines = c.best.cleared() + best.cleared();
    const bool clearsMore = betterLines > yourLines && best.cleared() > 0;
    if (clearsMore && best.linesToBurn() < std::min(played.linesToBurn(), c.before.linesToBurn()))
        return QObject::tr("clear %1 off the top of the holes").arg(linesText(best.cleared()));
    if (clearsMore && c.before.height() >= highStack && best.height() < played.height())
        return QObject::tr("clear %1 and bring the stack down").arg(linesText(best.cleared()));
    if (best.holes() <= played.holes() && betterLines <= yourLines && yourLines < 4 &&
        best.isReadyForTetris(c.gaps.longest) && !played.isReadyForTetris(c.gaps.shortest))
        return QObject::tr("make the stack ready for a tetris");
    return {};
}

/// The two pieces together do what neither does alone.
Found missedPair(const Comparison& c)
{
    const std::optional<BoardFacts> played = c.withNext(c.played);
    const std::optional<BoardFacts> best = c.withNext(c.best);
    const QString gain = played && best ? gainOfNext(c, *played, *best) : QString();
    const auto doesItToo = [&](Piece piece) {
        const BoardFacts other = c.played.after(piece);
        return other.holes() <= played->holes() && (gainOfNext(c, other, *best) != gain ||
                                                    (other.cleared() > 0 && best->cleared() > 0));
    };
    if (gain.isEmpty() ||
        std::ranges::any_of(c.played.placementsOf(c.next(), c.gaps.shortest), doesItToo))
        return std::nullopt;
    return Evidence{
        QObject::tr("Placed elsewhere, the %1 would have let the %2 in the next box %3.")
            .arg(c.letter)
            .arg(letterOf(c.next()))
            .arg(gain),
        {},
        {},
        1};
}

Found fitsFewerPieces(const Comparison& c)
{
    QStringList letters;
    for (const Tetromino type : tetrominoes)
        if (!c.played.takesCleanly(type, c.gaps.shortest) &&
            c.best.takesCleanly(type, c.gaps.longest))
            letters << QString(letterOf(type));
    return sayIf(c.best.piecesTakenCleanly(c.gaps.longest) >=
                         c.played.piecesTakenCleanly(c.gaps.shortest) + 2 &&
                     c.best.holes() <= c.played.holes(),
                 QObject::tr("After your %1, the stack has no clean place for %2."), c.letter,
                 joinedWithAnd(letters));
}

Found fewerPlaces(const Comparison& c)
{
    const auto lossOf = [&](Tetromino type) {
        const int left = c.played.cleanPlacesFor(type, c.gaps.shortest);
        return left > 2 ? 0 : (1.0 + c.best.cleanPlacesFor(type, c.gaps.longest)) / (1 + left);
    };
    const Tetromino worst = std::ranges::max(tetrominoes, {}, lossOf);
    return sayIf(lossOf(worst) > 1,
                 QObject::tr("The better place leaves more room for a later %1."), letterOf(worst));
}
} // namespace

std::span<const Finding> holeFindings()
{
    using enum Head;
    static constexpr std::array all{
        Finding{"made-hole", QT_TR_NOOP("made a hole"), Holes, madeHole},
        Finding{"plain-hole", QT_TR_NOOP("made a hole"), Holes, plainHole},
        Finding{"deeper-hole", QT_TR_NOOP("left more to burn over a hole"), Holes, deeperHole},
        Finding{"no-place-for-next", QT_TR_NOOP("left no clean place for the next piece"), Holes,
                noPlaceForNext},
        Finding{"buried-hole", QT_TR_NOOP("kept a hole buried"), Digging, buriedHole},
        Finding{"stacked-on-hole", QT_TR_NOOP("stacked on top of a hole"), Digging, stackedOnHole},
        Finding{"missed-dig", QT_TR_NOOP("passed up a burn that digs"), Digging, missedDig},
        Finding{"missed-tuck", QT_TR_NOOP("missed a tuck"), Digging, missedTuck},
        Finding{"missed-spin", QT_TR_NOOP("missed a spin"), Digging, missedSpin},
        Finding{"missed-pair", QT_TR_NOOP("did not set up the next piece"), Stacking, missedPair},
        Finding{"fits-fewer-pieces", QT_TR_NOOP("left clean places for fewer pieces"), Stacking,
                fitsFewerPieces},
        Finding{"fewer-places", QT_TR_NOOP("left one piece few clean places"), Detail,
                fewerPlaces}};
    return all;
}
} // namespace sf
