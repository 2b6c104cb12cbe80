// The review of Modern games for points or for attack: Blitz, Ultra, Marathon and the like.
#include "coach/modern/judges.h"
#include "review/feats.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/race.h"
#include "review/words.h"

#include <QLocale>
#include <QObject>

namespace sf {
namespace {
constexpr double plainlySlow = 1.4; ///< Times the usual time.

/// The score as it grew, with a bar for each perfect clear and each spin.
Chart scoreChartOf(const Timeline& timeline, bool countsPoints)
{
    using enum Chart::Look;
    Chart::Series total;
    Chart::Series perfect{Bars, Chart::Ink::Other, QObject::tr("Perfect clear")};
    Chart::Series spins{Bars, Chart::Ink::Faint, QObject::tr("Spin")};
    for (const Move move : movesOf(timeline)) {
        const GameState state = timeline.at(move.lock);
        total.samples.push_back(
            {move.lock, static_cast<double>(countsPoints ? state.score : state.tally.attack)});
        if (state.cleared > 0 && (state.feat.perfect || state.feat.spin != Spin::None))
            (state.feat.perfect ? perfect : spins)
                .samples.push_back({move.lock, state.feat.perfect ? 1 : 0.4});
    }
    Chart chart{
        countsPoints ? QObject::tr("Your score") : QObject::tr("Your attack"), {}, {fitted(total)}};
    for (const Chart::Series& series : {perfect, spins})
        if (!series.samples.empty())
            chart.series.push_back(series);
    return chart;
}

class ScoreKind final : public ReviewKind {
public:
    explicit ScoreKind(ValueUnit unit)
        : ReviewKind(
              unit, "topped-out missed-t-spin missed-tetris broke-back-to-back made-hole "
                    "missed-perfect-clear spoiled-t-slot wasted-t wasted-i broke-combo "
                    "missed-set-up delayed-tetris burned buried-hole stacked-on-hole did-not-clear "
                    "needs-long-piece too-high fits-fewer-pieces deepened-gap made-cliff "
                    "fewer-places rougher weaker-shape")
    {}

    Thresholds thresholdsIn(const GameState& state) const override
    {
        return Thresholds{0.4, 1.2, 2.5, 7}.times(
            countsPoints() ? modern::AttackJudge::pointsPerRow * static_cast<float>(state.level)
                           : 1);
    }

    bool excuses(const Timeline& timeline, Move move) const override
    {
        return ReviewKind::excuses(timeline, move) || leadsToSpin(timeline, move);
    }

    QString amountText(const Timeline& /*timeline*/, double loss, int /*level*/) const override
    {
        return countsPoints()
                   ? QObject::tr("%1 points").arg(formatCount(qRound64(loss / 10) * 10))
                   : QObject::tr("%1 rows of attack").arg(QLocale().toString(loss, 'f', 1));
    }

    void describe(Report& report, const Game& game, const Review& review,
                  const OtherGames& /*others*/) const override
    {
        const Timeline& timeline = game.timeline();
        const Feats feats = featsOf(timeline);
        report.figures = scoreFigures(timeline);
        report.details.insert(
            1, QObject::tr("%1 pieces a second").arg(report.figures["pps"].toDouble(), 0, 'f', 2));
        report.table = {
            {QObject::tr("Clears"), {}},
            {QObject::tr("Perfect clears"), formatCount(feats.perfectClears)},
            {QObject::tr("Longest run of them"), formatCount(feats.longestRun)},
            {QObject::tr("Spins that cleared"), formatCount(feats.spins)},
            {QObject::tr("Tetrises"), formatCount(timeline.lastState().tally.tetrises)}};
        if (feats.perfectClears < 2)
            report.table.removeAt(2);
        report.charts.push_back(scoreChartOf(timeline, countsPoints()));
        const std::vector<FailedClear> failed = failedClearsOf(timeline);
        if (feats.longestRun >= 2)
            report.summary =
                failed.empty()
                    ? QObject::tr("You made %1 perfect clears.").arg(feats.perfectClears) + u' ' +
                          report.summary
                    : QObject::tr(
                          "You made %1 perfect clears. Piece %2 broke a run of %3, when the "
                          "queue allowed another.")
                          .arg(feats.perfectClears)
                          .arg(failed.front().number)
                          .arg(failed.front().run);
        report.summary =
            (report.summary + u' ' +
             (feats.longestRun >= 4 ? slowestClearOf(timeline) : slowestStretchOf(timeline)))
                .trimmed();
        addCardsFor(failed, report, timeline, review);
    }

private:
    /// Empty unless one perfect clear took plainly longer than the others. There must be some.
    static QString slowestClearOf(const Timeline& timeline)
    {
        struct Lap {
            int first;
            int last;
            double seconds;
        };

        std::vector<Lap> laps;
        Frame start = timeline.first();
        for (const Move move : movesOf(timeline))
            if (const GameState state = timeline.at(move.lock);
                state.cleared > 0 && state.feat.perfect)
                laps.push_back({laps.empty() ? 1 : laps.back().last + 1, state.tally.locks,
                                (move.lock - std::exchange(start, move.lock)) / 60.0});
        std::ranges::sort(laps, {}, &Lap::seconds);
        const Lap& usual = laps[laps.size() / 2];
        const Lap& slowest = laps.back();
        if (slowest.seconds < plainlySlow * usual.seconds)
            return {};
        return QObject::tr("The slowest clear took %1 and %2 pieces, from piece %3. Your usual one "
                           "took %4 and %5.")
            .arg(secondsText(slowest.seconds))
            .arg(slowest.last - slowest.first + 1)
            .arg(slowest.first)
            .arg(secondsText(usual.seconds))
            .arg(usual.last - usual.first + 1);
    }

    /// Empty unless the game is against the clock, and had a stretch that was plainly slow.
    static QString slowestStretchOf(const Timeline& timeline)
    {
        constexpr int length = 10;
        const PieceTimes times(timeline);
        const std::vector<Move>& moves = times.moves();
        if (!traitsOf(timeline.setup()).counters.has(Counter::Clock) ||
            std::ssize(moves) < 3 * std::ptrdiff_t{length})
            return {};
        const auto secondsFrom = [&](int number) {
            return (moves[number + length - 2].lock - times.startOf(number)) / 60.0;
        };
        int slowest = 1;
        for (int number = 2; number + length - 1 <= std::ssize(moves); ++number)
            slowest = secondsFrom(number) > secondsFrom(slowest) ? number : slowest;
        const double usual = length * (moves.back().lock - timeline.first()) / 60.0 /
                             static_cast<double>(moves.size());
        return secondsFrom(slowest) < plainlySlow * usual
                   ? QString()
                   : QObject::tr("Pieces %1 to %2 held you up most: %3, against your usual %4.")
                         .arg(slowest)
                         .arg(slowest + length - 1)
                         .arg(secondsText(secondsFrom(slowest)), secondsText(usual));
    }

    bool countsPoints() const { return unit() == ValueUnit::Score; }

    bool bearsOut(const Comparison& comparison, const Finding& finding,
                  const Evidence& evidence) const override
    {
        return comparison.isWithinAPersonsPlan(evidence.followers + 1) &&
               ReviewKind::bearsOut(comparison, finding, evidence);
    }
};
} // namespace

const ReviewKind& scoreKind(ValueUnit unit)
{
    static const ScoreKind forPoints(ValueUnit::Score);
    static const ScoreKind forAttack(ValueUnit::Attack);
    return unit == ValueUnit::Score ? forPoints : forAttack;
}
} // namespace sf
