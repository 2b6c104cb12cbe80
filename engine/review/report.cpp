#include "review/report.h"

#include "coach/modern/openers.h"
#include "formats/summary.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/rules.h"

#include <QObject>

#include <map>

namespace sf {
namespace {
QString summarise(const Review& review, std::span<const Verdict> byCost)
{
    if (byCost.empty() || !byCost.front().isMistake())
        return QObject::tr("The coach found no real mistake.");
    double total = 0;
    for (const Verdict& verdict : review.verdicts)
        total += verdict.loss;
    const QStringList counts{QObject::tr("Two"), QObject::tr("Three"), QObject::tr("Four"),
                             QObject::tr("Five")};
    double sum = 0;
    for (qsizetype index = 0; index <= counts.size() && index < std::ssize(byCost); ++index)
        if (sum += byCost[index].loss; 2 * sum > total)
            return index == 0 ? QObject::tr("Piece %1 cost more than all the others together.")
                                    .arg(formatCount(byCost.front().number))
                              : QObject::tr("%1 pieces cost more than all the rest together.")
                                    .arg(counts[index - 1]);

    std::map<QString, std::pair<double, int>> kinds;
    for (const Verdict& verdict : byCost) {
        auto& [cost, times] = kinds[keyOf(verdict)];
        cost += verdict.loss;
        ++times;
    }
    const auto& [kind, figures] =
        *std::ranges::max_element(kinds, {}, [](const auto& entry) { return entry.second; });
    return QObject::tr("No single piece decided it. The costliest kind of mistake was “%1”, with "
                       "%2 of all the cost.")
        .arg(mistakeText(kind), formatPercent(figures.first / total));
}

QList<QStringList> tableOf(const std::vector<PartFigures>& parts,
                           const std::vector<PartFigures>& usual)
{
    const auto rowOf = [](const QString& name, const PartFigures& figures) {
        return QStringList{name, figures.accuracy ? formatPercent(*figures.accuracy / 100) : "–",
                           figures.tetrisRate ? formatPercent(*figures.tetrisRate) : "–",
                           QString::number(figures.misdrops, 'g', figures.misdrops < 10 ? 2 : 4)};
    };
    QList<QStringList> table{
        {{}, QObject::tr("Accuracy"), QObject::tr("Tetrises"), QObject::tr("Misdrops")}};
    for (const PartFigures& figures : parts) {
        table << rowOf(figures.name, figures);
        if (const auto same = std::ranges::find(usual, figures.part, &PartFigures::part);
            same != usual.end())
            for (qsizetype column = 1; column < table.last().size(); ++column)
                table.last()[column] += QString(" (%1)").arg(rowOf({}, *same)[column]);
    }
    if (!usual.empty())
        table.first().first() = QObject::tr("(your usual)");
    return table;
}

/// From some unknown piece on its boards are not the player's, so nothing is said of any of them.
Report reportOfDoubtful(const Game& game, const Review& review)
{
    return {
        .result = QObject::tr("Does not replay"),
        .details = {doubtOf(game.timeline())},
        .summary = QObject::tr(
            "These may not be the boards that were played, so the report says nothing of them."),
        .ending = endingOf(game.timeline(), review)};
}
} // namespace

std::vector<PartFigures> figuresOf(const Setup& setup, std::span<const Review> reviews)
{
    std::vector<PartFigures> parts;
    for (const GamePart part : {GamePart::First, GamePart::Second, GamePart::Third}) {
        std::vector<Verdict> verdicts;
        int games = 0;
        for (const Review& review : reviews) {
            const std::size_t before = verdicts.size();
            std::ranges::copy_if(review.verdicts, std::back_inserter(verdicts),
                                 [part](const Verdict& verdict) { return verdict.part == part; });
            games += verdicts.size() > before ? 1 : 0;
        }
        if (verdicts.empty())
            continue;
        int lines = 0;
        for (const Verdict& verdict : verdicts)
            lines += verdict.cleared;
        const auto tetrises =
            static_cast<double>(std::ranges::count(verdicts, 4, &Verdict::cleared));
        parts.push_back(
            {part, reviewKindOf(setup).nameOf(part, setup), static_cast<int>(verdicts.size()),
             accuracyOf(verdicts), lines > 0 ? std::optional(4 * tetrises / lines) : std::nullopt,
             static_cast<double>(std::ranges::count_if(verdicts, &Verdict::isExecution)) / games,
             verdicts.front().frame});
    }
    return parts;
}

Report reportOf(const Game& game, const Review& review, std::span<const Review> usual)
{
    const Timeline& timeline = game.timeline();
    const GameState& last = timeline.lastState();
    const Summary summary = summaryOf(game);
    if (summary.doubtful)
        return reportOfDoubtful(game, review);
    const Traits traits = traitsOf(game.setup());
    Report report{.result = summary.timed ? formatTime(summary.seconds)
                            : traits.counters.has(Counter::Score)
                                ? formatCount(summary.score)
                                : QObject::tr("%1 attack").arg(last.tally.attack),
                  .ending = endingOf(timeline, review),
                  .parts = figuresOf(game.setup(), {&review, 1})};
    report.table = tableOf(report.parts, figuresOf(game.setup(), usual));

    QStringList& details = report.details = {linesText(last.tally.rows)};
    if (summary.tetrisRate && !traits.hasStreaks)
        details << QObject::tr("%1 tetrises").arg(formatPercent(*summary.tetrisRate / 100));
    details << QObject::tr("accuracy %1").arg(formatPercent(review.accuracy / 100));
    const ReviewKind& kind = reviewKindOf(game.setup());
    kind.describe(report, game, review);
    report.costNote = kind.costNote(review.hand);
    if (const auto opener = modern::openerOf(timeline))
        details << (opener->isMirrored ? QObject::tr("opener: %1, mirrored")
                                       : QObject::tr("opener: %1"))
                       .arg(toQt(opener->name));

    std::vector<Verdict> byCost;
    std::ranges::copy_if(review.verdicts, std::back_inserter(byCost),
                         [](const Verdict& verdict) { return verdict.grade >= Grade::Inaccuracy; });
    std::ranges::stable_sort(byCost, std::greater(), &Verdict::loss);
    report.summary = summarise(review, byCost);
    for (const Verdict& verdict : byCost)
        if (report.episodes.size() < Report::mostMoments &&
            std::ranges::none_of(report.episodes, [&](const Verdict& other) {
                return std::abs(other.number - verdict.number) <= 4;
            }))
            report.episodes.push_back(verdict);
    // With few episodes there is room for the other pieces of the same ones.
    for (const Verdict& verdict : byCost)
        if (report.episodes.size() < Report::shownMoments &&
            std::ranges::count(report.episodes, verdict.frame, &Verdict::frame) == 0)
            report.episodes.push_back(verdict);
    std::ranges::stable_sort(report.episodes, std::greater(), &Verdict::loss);
    byCost.resize(std::min(byCost.size(), Report::mostMoments));
    report.moments = byCost;
    for (Chart& chart : report.charts) {
        std::tie(chart.first, chart.last) = std::pair(timeline.first(), timeline.last());
        for (std::size_t rank = 0; rank < std::min(report.episodes.size(), Report::shownMoments);
             ++rank)
            chart.episodes.push_back({report.episodes[rank].frame, report.episodes[rank].lock,
                                      QString::number(rank + 1)});
    }
    return report;
}

QString momentTitle(const Verdict& verdict)
{
    return QObject::tr("Piece %1 · %2")
        .arg(formatCount(verdict.number), verdict.slip      ? QObject::tr("hang")
                                          : verdict.misdrop ? QObject::tr("misdrop")
                                                            : QObject::tr("choice"));
}
} // namespace sf
