#include "report/match_report.h"

#include "formats/text.h"
#include "report/words.h"
#include "rules/options.h"

namespace sf {
namespace {
/// Null unless the round is wholly as it was imported.
const Venue* matchOf(const Timeline& side)
{
    return side.isObserved(side.last()) && side.past()->venue().round > 0 ? &side.past()->venue()
                                                                          : nullptr;
}

Report::Side sideOf(const Game& game, const Timeline& timeline)
{
    Report::Side side{playerOf(game, timeline, timeline.last())};
    int attack = 0;
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        side.heights.push_back({mark.frame, 1.0 * mark.height});
        if (const int total = mark.cleared > 0 ? timeline.at(mark.frame).tally.attack : attack;
            total > attack)
            side.attacks.push_back({mark.frame, 1.0 * total - std::exchange(attack, total)});
    });
    return side;
}

QStringList rowOf(const QString& name, const FightFigures& figures)
{
    return {name,
            formatCount(figures.wins),
            QString::number(figures.attackPerMinute(), 'f', 1),
            QString::number(figures.piecesPerSecond(), 'f', 2),
            QString::number(figures.attackPerPiece(), 'f', 2),
            QString::number(figures.versusScore(), 'f', 1),
            formatCount(figures.garbageCleared),
            formatCount(figures.longestChain)};
}
} // namespace

void addMatch(Report& report, const Game& game)
{
    const Timeline& round = game.timeline();
    const Venue* venue = matchOf(round);
    const bool hasOtherRounds =
        venue != nullptr && venue->match.pieces > round.lastState().tally.locks;
    report.table = {{{},
                     QObject::tr("Won"),
                     QObject::tr("APM"),
                     QObject::tr("PPS"),
                     QObject::tr("APP"),
                     QObject::tr("VS"),
                     QObject::tr("Dug"),
                     QObject::tr("Chain")}};
    QList<QStringList> wholeMatch;
    for (const Timeline* side : {&round, round.opponent()}) {
        if (side == nullptr || !doubtOf(*side).isEmpty())
            continue;
        const QString name = report.sides.emplace_back(sideOf(game, *side)).name.left(16);
        FightFigures figures = fightFiguresOf(*side);
        figures.wins = roundScoreOf(side->lastState()).won;
        report.table << rowOf(
            hasOtherRounds ? QObject::tr("%1, round %2").arg(name, QString::number(venue->round))
                           : name,
            figures);
        if (hasOtherRounds && matchOf(*side) != nullptr)
            wholeMatch << rowOf(QObject::tr("%1, match").arg(name), matchOf(*side)->match);
    }
    report.table << wholeMatch;
    if (const GameState& last = round.lastState(); last.ended() && round.opponent() != nullptr)
        report.result =
            last.phase == Phase::Won ? QObject::tr("Round won") : QObject::tr("Round lost");
}
} // namespace sf
