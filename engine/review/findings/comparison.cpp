#include "review/findings/comparison.h"

#include "coach/line.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

namespace sf {
MoveOutcome::MoveOutcome(const GameState& state, Continuation way)
    : BoardFacts(state, way.move.piece), way(way), piece(way.move.piece)
{
    if (traitsOf(state.setup).hasStreaks)
        sequel.emplace(state, way);
}

Comparison::Comparison(const GameState& state, TapGaps gaps, Continuation played, Continuation best,
                       const std::optional<GameState>& opponent)
    : state(state), gaps(gaps), before(state, std::nullopt), played(state, played),
      best(state, best), letter(letterOf(played.move.piece.type)),
      opponentHeight(opponent ? opponent->tally.stack.height + garbage::total(opponent->garbage)
                              : 0)
{}

bool Comparison::isMendedByNext() const
{
    const std::optional<BoardFacts> yours = withNext(played);
    return yours && yours->holes() <= std::min(before.holes(), best.holes());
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

bool Comparison::bearsOut(const Finding& finding, const Evidence& evidence) const
{
    if (!traitsOf(state.setup).isMatch || finding.head == Head::Detail)
        return true;
    Layout layout(state.memory);
    for (const Step& step : std::span(best.sequel->steps).first(evidence.followers + 1)) {
        const Piece piece = step.move.piece;
        // Most players know T-spins. They do not plan other spins, nor a tuck for a later piece.
        const Manoeuvre manoeuvre = manoeuvreOf(layout.board(), piece);
        const bool isHard = manoeuvre == Manoeuvre::Spin || step.move.spin != Spin::None ||
                            (manoeuvre == Manoeuvre::Tuck && &step != &best.sequel->now());
        if (isHard && (piece.type != Tetromino::T || step.rows == 0))
            return false;
        layout.place(piece);
    }
    if (played.sequel->topsOut || finding.head == Head::Attack || finding.head == Head::Tetrises)
        return true;
    constexpr int bigAttack = 4;
    const bool coversMuch = best.holes() > std::max(played.holes(), before.holes()) + 2 &&
                            best.sequel->total(&Step::tSpinRows, plainToSee) < 2;
    return !coversMuch && played.sequel->now().attack < bigAttack &&
           best.sequel->by(plainToSee).height() <= played.sequel->by(plainToSee).height() &&
           best.sequel->total(&Step::dug, plainToSee) >=
               played.sequel->total(&Step::dug, plainToSee);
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
    return outcome.after(outcome.way.line.front().piece);
}

std::vector<Point> Comparison::newHoles() const
{
    Memory board = state.memory;
    board.write(played.piece);
    std::vector<Point> holes;
    for (Point cell : played.piece.cells()) {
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
    return best.piece.type != state.piece.type && best.piece.type == state.hold
               ? QObject::tr("the %1 in hold").arg(type)
               : QObject::tr("the %1").arg(type);
}

Evidence Comparison::withBetterLine(const QString& headline, std::size_t pieces) const
{
    constexpr int leastSurge = 4;
    QStringList parts;
    int chain = best.sequel->before.streaks.chain;
    for (const Step& step :
         std::span(best.sequel->steps).first(std::min(pieces, best.sequel->steps.size()))) {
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
    return traitsOf(state.setup).isMatch &&
           before.height() + garbage::total(state.garbage) >= dangerousHeight;
}
} // namespace sf
