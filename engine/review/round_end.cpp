#include "review/round_end.h"

#include "review/figures.h"
#include "rules/modern/garbage.h"

#include <QObject>

#include <utility>

namespace sf {
namespace {
/// Whether at least four rows of the garbage on top have shafts that are under four deep.
bool isCheese(const Memory& board)
{
    constexpr int deep = 4;
    int y = board.rows() - garbage::rowsOn(board);
    const int top = y;
    while (y < board.rows() && y - top < deep) {
        int depth = 1;
        while (y + depth < board.rows() && board.rowBits(y + depth) == board.rowBits(y))
            ++depth;
        if (depth >= deep)
            return false;
        y += depth;
    }
    return y - top >= deep;
}

} // namespace

RoundEnd roundEndOf(const Timeline& timeline)
{
    using enum Ending::Kind;
    constexpr Frame spikeFrames = 4 * 60;
    constexpr int spikeRows = 8;
    const Frame start = timeline.at(timeline.last() - spikeFrames).frame;
    const int rows = rowsArriving(timeline, start, timeline.last());
    Frame calm = start;
    while (rows > 0 && rowsArriving(timeline, calm, calm + 1) == 0)
        ++calm;
    return {rows >= spikeRows                       ? Spike
            : isCheese(timeline.lastState().memory) ? Cheese
                                                    : Pressure,
            rows, timeline.at(calm).tally.stack.height};
}

QString contestOfAttack(const FightFigures& own, const FightFigures& other)
{
    constexpr double noticeable = 1.07;
    const bool isAhead = own.attackPerMinute() > other.attackPerMinute();
    const FightFigures& more = isAhead ? own : other;
    const FightFigures& less = isAhead ? other : own;
    if (more.attackPerMinute() <= noticeable * less.attackPerMinute())
        return QObject::tr("You attacked about as hard as they did.");
    const bool isBySpeed = more.piecesPerSecond() * less.attackPerPiece() >
                           less.piecesPerSecond() * more.attackPerPiece();
    return (isAhead ? QObject::tr("You attacked harder, %1 APM to %2, mostly by %3.")
                    : QObject::tr("They attacked harder, %1 APM to %2, mostly by %3."))
        .arg(qRound(more.attackPerMinute()))
        .arg(qRound(less.attackPerMinute()))
        .arg(isBySpeed ? QObject::tr("being faster")
                       : QObject::tr("getting more out of each piece"));
}

void addSide(Chart& chart, const Timeline& side, const QString& name)
{
    constexpr double topRow = 22;
    const bool isOwn = chart.series.empty();
    const Chart::Ink ink = isOwn ? Chart::Ink::Own : Chart::Ink::Other;
    Chart::Series heights{Chart::Look::Line, ink, name, 0, topRow};
    Chart::Series attacks{isOwn ? Chart::Look::Bars : Chart::Look::HangingBars, ink, {}, 0, topRow};
    int attack = 0;
    side.forEachMark(side.first(), side.last(), [&](const Mark& mark) {
        heights.samples.push_back({mark.frame, 1.0 * mark.height});
        if (const int total = mark.cleared > 0 ? side.at(mark.frame).tally.attack : attack;
            total > attack)
            attacks.samples.push_back({mark.frame, 1.0 * total - std::exchange(attack, total)});
    });
    chart.series.insert(chart.series.end(), {heights, attacks});
}

} // namespace sf
