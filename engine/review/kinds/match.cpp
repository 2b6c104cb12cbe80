#include "formats/text.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/options.h"

namespace sf {
namespace {
/// Null unless the round is wholly as it was imported.
const Venue* matchOf(const Timeline& side)
{
    return side.isObserved(side.last()) && side.past()->venue().round > 0 ? &side.past()->venue()
                                                                          : nullptr;
}

/// One side's stack as a line, and its attacks as bars.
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

void addPlayers(Report& report, const Game& game)
{
    Chart& chart = report.charts.emplace_back(Chart{QObject::tr("Stacks and attacks")});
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
        const QString name = playerOf(game, *side, side->last()).left(16);
        addSide(chart, *side, name);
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
    report.tableNote =
        QObject::tr("APM: attack a minute. PPS: pieces a second. APP: attack a piece.\nVS: rows "
                    "sent or dug in 100 seconds. Dug: rows of garbage cleared.\nChain: the most "
                    "back-to-back clears in a row.");
    if (const GameState& last = round.lastState(); last.ended() && round.opponent() != nullptr)
        report.result =
            last.phase == Phase::Won ? QObject::tr("Round won") : QObject::tr("Round lost");
}

class MatchKind final : public ReviewKind {
public:
    MatchKind()
        : ReviewKind(ValueUnit::Chance,
                     "topped-out missed-cancel let-garbage-in missed-perfect-clear missed-t-spin "
                     "spoiled-t-slot broke-back-to-back wasted-t missed-tetris broke-combo "
                     "missed-garbage covered-garbage made-hole slower-downstack missed-set-up "
                     "wasted-i delayed-tetris risked-back-to-back less-attack missed-spin "
                     "missed-tuck did-not-clear buried-hole stacked-on-hole needs-long-piece "
                     "too-high deepened-gap later-hole made-cliff high-centre rougher weaker-shape")
    {}

    Thresholds thresholdsIn(const GameState& /*state*/) const override { return {1, 3, 6, 15}; }

    void noteOutlook(Verdict& verdict, const GameState& /*state*/,
                     const Advice& advice) const override
    {
        verdict.expected = advice.best.empty() ? 0 : advice.best.front().value;
    }

    QString costText(const GameState& /*state*/, const Verdict& verdict) const override
    {
        return QObject::tr("Chance of winning: %1 instead of %2")
            .arg(formatPercent((verdict.expected - verdict.loss) / 100),
                 formatPercent(verdict.expected / 100));
    }

    void describe(Report& report, const Game& game, const Review& review) const override
    {
        const GameState& last = game.timeline().lastState();
        Chart::Series chance{.high = 100};
        for (const Verdict& verdict : review.verdicts)
            chance.samples.push_back({verdict.frame, verdict.expected - verdict.loss});
        if (last.ended() && !review.verdicts.empty() &&
            review.verdicts.back().number >= last.tally.locks)
            chance.samples.push_back({last.frame, last.phase == Phase::Won ? 100.0 : 0.0});
        report.charts.push_back(
            {QObject::tr("Your chance of winning"), QObject::tr("0 to 100%"), {chance}});
        addPlayers(report, game);
    }
};
} // namespace

const ReviewKind& matchKind()
{
    static const MatchKind kind;
    return kind;
}
} // namespace sf
