// The review of a sprint or a dig race, which is judged in seconds.
#include "review/race.h"

#include "formats/summary.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/ranks.h"
#include "rules/modern/finesse.h"

#include <map>

namespace sf {
namespace {
/// What the pieces after an error took beyond the usual time, until its holes were gone.
struct Mending {
    int pieces = 0;
    double seconds = 0;
};

Mending mendingAfter(const Timeline& timeline, const Verdict& verdict)
{
    constexpr int mostPieces = 12;
    const PieceTimes times(timeline);
    const int holes = timeline.at(verdict.frame).tally.stack.holes;
    Mending mending;
    for (int number = verdict.number;
         number < std::ssize(times.moves()) && mending.pieces < mostPieces &&
         timeline.at(times.moves()[number - 1].lock).tally.stack.holes > holes;
         ++number) {
        ++mending.pieces;
        mending.seconds += times.secondsOf(number + 1) - times.usual();
    }
    return mending;
}

Chart timesChartOf(const PieceTimes& times, std::span<const FinesseFault> faults)
{
    using enum Chart::Ink;
    const auto look = Chart::Look::Columns;
    std::vector<Chart::Series> all{{look, Own},
                                   {look, Other, QObject::tr("Finesse fault")},
                                   {look, Alarm, QObject::tr("Pause")}};
    double longest = 0.1;
    for (int number = 1; const Move move : times.moves()) {
        const bool isFault = std::ranges::count(faults, number, &FinesseFault::number) > 0;
        all[times.isPause(number) ? 2
            : isFault             ? 1
                                  : 0]
            .samples.push_back({move.lock, times.secondsOf(number), times.startOf(number)});
        longest = std::max(longest, times.secondsOf(number++));
    }
    for (Chart::Series& series : all)
        series.high = longest;
    return {QObject::tr("Time for each piece"),
            QObject::tr("Usually %1").arg(secondsText(times.usual(), 2)), all};
}

FinesseMap mapOf(std::span<const FinesseFault> faults, double secondsForAPress)
{
    FinesseMap map;
    std::map<int, std::vector<FinesseFault>> routes;
    for (const FinesseFault& fault : faults) {
        map.needless[indexOf(fault.piece.type)][fault.column()] += fault.needless;
        routes[fault.route()].push_back(fault);
    }
    const auto needlessIn = [](const auto& route) {
        int presses = 0;
        for (const FinesseFault& fault : route.second)
            presses += fault.needless;
        return presses;
    };
    std::vector<std::pair<int, std::vector<FinesseFault>>> worst(routes.begin(), routes.end());
    std::ranges::stable_sort(worst, std::greater(), needlessIn);
    worst.resize(std::min<std::size_t>(worst.size(), 2));
    for (const auto& route : worst) {
        // The least wasteful try is the habit. The others are that, and a change of mind.
        const FinesseFault fault = std::ranges::min(route.second, {}, &FinesseFault::needless);
        const std::vector<finesse::Press>& fewest = finesse::shortestWay(fault.piece);
        map.routes.push_back(
            {QString("%1 · %2 · %3")
                 .arg(routeText(fault.piece), timesText(static_cast<int>(route.second.size())),
                      secondsText(secondsForAPress * needlessIn(route))),
             QObject::tr("You: %1").arg(
                 fault.keys.size() > 0
                     ? pressesText(fault.keys.presses())
                     : QObject::tr("%1 presses").arg(std::ssize(fewest) + fault.needless)),
             QObject::tr("Fewest: %1").arg(pressesText(fewest))});
    }
    return map;
}

QList<QStringList> runsTableOf(const Timeline& timeline, const OtherGames& others)
{
    QList<QStringList> table{{{}},
                             {QObject::tr("Time")},
                             {QObject::tr("Pieces a second")},
                             {QObject::tr("Keys a piece")},
                             {QObject::tr("Each quarter")}};
    const auto add = [&](const QString& name, const Timeline& run) {
        const QJsonObject figures = raceFigures(run);
        QStringList quarters;
        double before = 0;
        for (const Frame split : run.lastState().tally.splits)
            if (const double at = secondsPlayed(run.setup(), split); split > 0)
                quarters << QString::number(at - std::exchange(before, at), 'f', 1);
        if (run.lastState().phase == Phase::Won)
            quarters << QString::number(secondsOf(run) - before, 'f', 1);
        const QStringList column{name, QString::number(secondsOf(run), 'f', 2),
                                 QString::number(figures["pps"].toDouble(), 'f', 2),
                                 QString::number(figures["keys_per_piece"].toDouble(), 'f', 2),
                                 quarters.join("  ")};
        for (qsizetype row = 0; row < table.size(); ++row)
            table[row] << column[row];
    };
    add(QObject::tr("This run"), timeline);
    if (others.bestRun)
        add(QObject::tr("Best"), *others.bestRun);
    if (others.usualRun)
        add(QObject::tr("Usual"), *others.usualRun);
    return table;
}

QString summaryOfRace(const PieceTimes& times, std::span<const FinesseFault> faults,
                      double secondsForAPress)
{
    int needless = 0;
    for (const FinesseFault& fault : faults)
        needless += fault.needless;
    QStringList sentences;
    if (const std::size_t pauses = times.pauses().size(); pauses > 0)
        sentences << (pauses == 1 ? QObject::tr("One pause cost %1.")
                                  : QObject::tr("%1 pauses cost %2.").arg(pauses))
                         .arg(secondsText(times.secondsPaused()));
    if (!faults.empty())
        sentences << (faults.size() == 1
                          ? QObject::tr("One piece took needless presses, which cost about %1.")
                          : QObject::tr("%1 needless presses on %2 pieces cost about %3.")
                                .arg(needless)
                                .arg(faults.size()))
                         .arg(secondsText(needless * secondsForAPress));
    return sentences.isEmpty() ? QObject::tr("The pace was even, and no press was needless.")
                               : sentences.join(u' ');
}

class RaceKind final : public ReviewKind {
public:
    RaceKind(ValueUnit unit, Thresholds thresholds)
        : ReviewKind(unit,
                     "topped-out covered-well made-hole covered-garbage missed-garbage "
                     "left-garbage-shut buried-hole stacked-on-hole needs-long-piece more-keys "
                     "deepened-gap made-cliff fewer-places rougher weaker-shape"),
          m_thresholds(thresholds)
    {}

    Thresholds thresholdsIn(const GameState& /*state*/) const override { return m_thresholds; }

    QString amountText(const Timeline& timeline, double loss, int /*level*/) const override
    {
        return secondsText(secondsFor(timeline, loss));
    }

    QString costText(const Timeline& timeline, const Verdict& verdict) const override
    {
        const Mending mending = mendingAfter(timeline, verdict);
        return mending.seconds >= noticeable
                   ? QObject::tr("Mending it took %1 over your usual pace")
                         .arg(secondsText(mending.seconds))
                   : ReviewKind::costText(timeline, verdict);
    }

    QString costNote(const Hand& /*hand*/) const override
    {
        return QObject::tr("Costs are in seconds, at your own pace in this run.");
    }

    double weightOf(const Timeline& timeline, const Episode& episode) const override
    {
        // In a sprint, untidy stacking that slowed nothing down was no fault.
        const double seconds = mendingAfter(timeline, episode.first).seconds;
        return seconds >= noticeable ? seconds
               : unit() == ValueUnit::Pieces || episode.first.head() == Head::Tetrises
                   ? secondsFor(timeline, episode.cost)
                   : 0;
    }

    void annotate(Lesson& lesson, const Timeline& timeline, const Verdict& verdict) const override
    {
        const Move move{verdict.frame, verdict.lock};
        const PieceTimes times(timeline);
        if (verdict.number > std::ssize(times.moves()))
            return;
        const double seconds = times.secondsOf(verdict.number);
        lesson.title += " · " + secondsText(seconds, 2);
        if (times.isPause(verdict.number) &&
            (lesson.cost.isEmpty() || verdict.head() == Head::Detail)) {
            lesson.cost.clear();
            lesson.title = QObject::tr("Piece %1 · a pause of %2")
                               .arg(verdict.number)
                               .arg(secondsText(seconds, 2));
            lesson.headline = causeText(causeOfPause(timeline, move), timeline, move);
            lesson.detail =
                QObject::tr("That cost %1 beside your usual %2 a piece.")
                    .arg(secondsText(seconds - times.usual()), secondsText(times.usual(), 2));
        }
        if (const auto fault = finesseFaultOf(timeline, move); fault && fault->keys.size() > 0)
            lesson.detail = (lesson.detail + u' ' +
                             QObject::tr("You pressed: %1. The same place needs only: %2.")
                                 .arg(pressesText(fault->keys.presses()),
                                      pressesText(finesse::shortestWay(fault->piece))))
                                .trimmed();
    }

    void describe(Report& report, const Game& game, const Review& review,
                  const OtherGames& others) const override
    {
        const Timeline& timeline = game.timeline();
        const PieceTimes times(timeline);
        const std::vector<FinesseFault> faults = finesseFaultsOf(timeline);
        const double press = secondsForAPress(timeline, times);
        report.figures = raceFigures(timeline);
        report.result = secondsText(secondsOf(timeline), 3);
        report.details = {modeOf(game), QObject::tr("%1 pieces").arg(times.moves().size())};
        if (others.bestRun && timeline.lastState().phase == Phase::Won) {
            const double behind = secondsOf(timeline) - secondsOf(*others.bestRun);
            report.details << (behind > 0 ? QObject::tr("%1 behind your best")
                                          : QObject::tr("%1 faster than any other of your runs"))
                                  .arg(secondsText(std::abs(behind), 2));
        }
        if (game.setup().modern.goal == Goal::Sprint && timeline.lastState().phase == Phase::Won)
            report.details
                << QObject::tr("a usual time for rank %1").arg(rankOfSprint(secondsOf(timeline)));
        report.summary = summaryOfRace(times, faults, press);
        report.table = runsTableOf(timeline, others);
        report.charts.push_back(timesChartOf(times, faults));
        if (!faults.empty())
            report.finesse = mapOf(faults, press);
        // The longest pause leads, and further ones take the places that no stacking error has.
        for (const int number : times.pauses())
            if (report.cards.size() < Report::shownMoments || report.cards.front().isEpisode) {
                const bool leads = report.cards.empty() || report.cards.front().isEpisode;
                if (addCard(
                        report, timeline, review, number,
                        QObject::tr("a pause of %1").arg(secondsText(times.secondsOf(number)))) &&
                    !leads)
                    std::ranges::rotate(report.cards, report.cards.begin() + 1);
            }
    }

private:
    static constexpr double noticeable = 0.2;

    double secondsFor(const Timeline& timeline, double loss) const
    {
        const Tally& tally = timeline.lastState().tally;
        return loss * secondsOf(timeline) /
               std::max(unit() == ValueUnit::Keys ? tally.presses : tally.locks, 1);
    }

    Thresholds m_thresholds;
};
} // namespace

const ReviewKind& raceKind(ValueUnit unit)
{
    static const RaceKind sprint(ValueUnit::Keys, {1.5, 4, 8, 16});
    static const RaceKind dig(ValueUnit::Pieces, {0.5, 1.5, 3, 6});
    return unit == ValueUnit::Keys ? sprint : dig;
}
} // namespace sf
