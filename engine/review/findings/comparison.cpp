#include "review/findings/comparison.h"

#include "coach/line.h"
#include "review/way_in.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

namespace sf {
MoveOutcome::MoveOutcome(const GameState& state, Continuation way)
    : BoardFacts(state, way.move.piece), way(way), piece(way.move.piece)
{
    if (traitsOf(state.setup).hasStreaks)
        sequel.emplace(state, way);
}

BoardFacts MoveOutcome::by(std::size_t pieces) const
{
    std::optional<BoardFacts> board(*this);
    for (const Placement& move : way.line.first(std::min(pieces - 1, way.line.size())))
        board.emplace(board->after(move.piece));
    return *board;
}

int MoveOutcome::burnedBy(std::size_t pieces) const
{
    int lines = 0;
    for (std::size_t count = 1; count <= std::min(pieces, way.line.size() + 1); ++count)
        lines += by(count).cleared() % 4;
    return lines;
}

Comparison::Comparison(const GameState& state, TapGaps gaps, Continuation played, Continuation best,
                       const std::optional<GameState>& opponent)
    : state(state), gaps(gaps), before(state, std::nullopt), played(state, played),
      best(state, best), letter(letterOf(played.move.piece.type)), opponent(opponent)
{}

bool Comparison::isMendedByNext() const
{
    const std::optional<BoardFacts> yours = withNext(played);
    return yours && yours->holes() <= std::min(before.holes(), best.holes());
}

bool Comparison::digsQuicker() const
{
    return played.cleared() > 0 && played.linesToBurn() < best.linesToBurn();
}

bool Comparison::buildsUpInsteadOfBurning() const
{
    return !played.sequel && played.cleared() == 0 && best.cleared() > 0 &&
           before.height() >= highStack && played.height() >= best.height() + 2 &&
           (played.height() > before.height() || best.cleared() > 1);
}

bool Comparison::clearsAsWellAfterPlayed(std::size_t pieces) const
{
    const Step& last = best.sequel->by(pieces);
    if (pieces == 1 || best.sequel->total(&Step::rows, pieces - 1) > 0 ||
        last.move.piece.type == played.piece.type)
        return false;
    Layout layout(state.memory);
    layout.place(played.piece);
    const Piece above = last.move.piece.moved(0, 2 - last.move.piece.y);
    return layout.board().fits(above) &&
           played.after(layout.board().dropped(above)).cleared() >= last.rows;
}

std::size_t Comparison::piecesInView() const
{
    return next() == Tetromino::None ? 1 : played.sequel ? plainToSee : 2;
}

bool Comparison::lasts(Head head) const
{
    const std::size_t pieces = piecesInView();
    if (played.way.line.size() + 1 < pieces || best.way.line.size() + 1 < pieces)
        return true;
    const BoardFacts yours = played.by(pieces);
    const BoardFacts better = best.by(pieces);
    const bool isCleaner =
        better.holes() < yours.holes() || better.linesToBurn() < yours.linesToBurn();
    const bool burnsLess = best.burnedBy(pieces) < played.burnedBy(pieces);
    const bool isNoMessier = better.holes() <= yours.holes();
    switch (head) {
    case Head::Holes:
        return isCleaner || (isNoMessier && burnsLess);
    case Head::Digging:
        return isCleaner && better.holes() <= yours.holes() + 1;
    case Head::Tetrises:
        return best.cleared() == 4 || better.cleared() == 4 || isCleaner ||
               (isNoMessier && (burnsLess || (better.hasTetrisSlot() && !yours.hasTetrisSlot())));
    case Head::Stacking:
        return isNoMessier;
    case Head::Height:
        // Only to get down, or just under the top, is it worth covering a well.
        return better.holes() <= yours.holes() + 2 || best.height() + 2 <= played.height() ||
               played.centreHeight() >= nearSpawn;
    default:
        return true;
    }
}

bool Comparison::isWithinAPersonsPlan(std::size_t pieces) const
{
    Layout layout(state.memory);
    for (const Step& step :
         std::span(best.sequel->steps).first(std::min(pieces, best.sequel->steps.size()))) {
        const Piece piece = step.move.piece;
        const bool isTSpin = piece.type == Tetromino::T && step.rows > 0;
        const bool isFirst = &step == &best.sequel->now();
        if (!finesse::isOpenToTheSky(layout.board(), piece) || step.move.spin != Spin::None) {
            const std::optional<WayIn> way = wayInto(layout.board(), step.move, state.setup);
            if (!way || !(isTSpin || (isFirst && !way->isSpin())))
                return false;
        }
        layout.place(piece);
    }
    return true;
}

QString Comparison::columnsWhere(const std::function<bool(int)>& holds) const
{
    QStringList numbers;
    for (int x = 0; x < state.memory.columns(); ++x)
        if (holds(x))
            numbers << QString::number(x + 1);
    return (numbers.size() == 1 ? QObject::tr("column %1") : QObject::tr("columns %1"))
        .arg(joinedWithAnd(numbers));
}

Tetromino Comparison::next() const
{
    const bool isShown =
        !state.setup.drills.has(Drill::HiddenNext) && traitsOf(state.setup).shownPreviews > 0;
    return isShown ? state.next[0] : Tetromino::None;
}

std::optional<BoardFacts> Comparison::withNext(const MoveOutcome& outcome) const
{
    if (next() == Tetromino::None || outcome.way.line.empty())
        return std::nullopt;
    return outcome.by(2);
}

std::vector<Point> Comparison::newHolesOf(const MoveOutcome& outcome) const
{
    Memory board = state.memory;
    board.write(outcome.piece);
    std::vector<Point> holes;
    for (Point cell : outcome.piece.cells()) {
        // A cell whose row is cleared covers nothing.
        if (!board.contains(cell) || board.isRowFull(cell.y))
            continue;
        do
            ++cell.y;
        while (board.contains(cell) && board.isRowFull(cell.y));
        for (; board.contains(cell) && board[cell] == emptyCell &&
               board.rows() - cell.y > before.heightOf(cell.x);
             ++cell.y)
            holes.push_back(cell);
    }
    return holes;
}

QString Comparison::betterPiece() const
{
    const QString type(letterOf(best.piece.type));
    return best.piece.type != state.piece.type && best.piece.type == state.hold &&
                   best.piece.type != played.piece.type
               ? QObject::tr("the %1 in hold").arg(type)
               : QObject::tr("the %1").arg(type);
}

std::size_t Comparison::piecesToPayoff(std::size_t pieces) const
{
    constexpr std::size_t mostPieces = 5;
    const std::vector<Step>& steps = best.sequel->steps;
    if (pieces == 0 || best.sequel->total(&Step::attack, pieces) >= bigAttack)
        return pieces;
    for (std::size_t more = pieces + 1;
         more <= std::min(mostPieces, steps.size()) && isWithinAPersonsPlan(more); ++more) {
        if (steps[more - 1].attack >= bigAttack)
            return more;
        if (steps[more - 1].rows == 0)
            break;
    }
    return pieces;
}

Evidence Comparison::withBetterLine(const QString& headline, std::size_t pieces) const
{
    constexpr int leastSurge = 4;
    QStringList parts;
    int chain = best.sequel->before.streaks.chain;
    for (const Step& step :
         std::span(best.sequel->steps)
             .first(std::min(piecesToPayoff(pieces), best.sequel->steps.size()))) {
        const QString piece = parts.isEmpty()
                                  ? betterPiece()
                                  : QObject::tr("the %1").arg(letterOf(step.move.piece.type));
        parts << (step.rows > 0
                      ? QObject::tr("%1 makes %2 in %3")
                            .arg(piece, clearText(step), columnsText(step.move.piece))
                      : QObject::tr("%1 goes in %2").arg(piece, columnsText(step.move.piece)));
        if (std::exchange(chain, step.after.streaks.chain) > leastSurge && chain == 0 &&
            step.attack >= leastSurge)
            parts.last() += QObject::tr(", which releases the surge of the chain");
    }
    return {headline,
            parts.isEmpty() ? QString()
                            : QObject::tr("Better: %1.").arg(parts.join(QObject::tr(", then "))),
            {},
            std::max(static_cast<int>(parts.size()) - 1, 0),
            !parts.isEmpty()};
}

QString clearText(const Step& step)
{
    const QString size = QStringList{{},
                                     QObject::tr("single"),
                                     QObject::tr("double"),
                                     QObject::tr("triple"),
                                     QObject::tr("tetris")}
                             .value(step.rows);
    return step.isPerfect                 ? QObject::tr("a perfect clear")
           : step.move.spin == Spin::None ? QObject::tr("a %1").arg(size)
           : step.tSpinRows > 0
               ? QObject::tr("a T-spin %1").arg(size)
               : QObject::tr("a mini %1-spin %2").arg(letterOf(step.move.piece.type)).arg(size);
}

bool Comparison::isInDanger() const
{
    constexpr int dangerousHeight = 13;
    return traitsOf(state.setup).isMatch && garbage::heightOnceRisen(state) >= dangerousHeight;
}
} // namespace sf
