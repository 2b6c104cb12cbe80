#include "report/report.h"

#include "coach/modern/openers.h"
#include "formats/summary.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "report/match_report.h"
#include "report/words.h"
#include "rules/classic/cartridge.h"
#include "rules/rules.h"

#include <QObject>

#include <map>

namespace sf {
namespace {
QString nameOf(GamePart part, const Setup& setup)
{
    const bool isPal = setup.classic.region == Region::Pal;
    const QStringList names =
        traitsOf(setup).dependsOnHand
            ? QStringList{isPal ? QObject::tr("Up to level 15") : QObject::tr("Up to level 18"),
                          isPal ? QObject::tr("16 to 18") : QObject::tr("19 to 28"),
                          QObject::tr("Killscreen")}
            : QStringList{QObject::tr("Opening"), QObject::tr("Low stack"),
                          QObject::tr("High stack")};
    return names[static_cast<int>(part)];
}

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
        auto& [cost, times] = kinds[kindOf(verdict)];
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

/// Then a graph of the expected score would be a level line.
bool staysAtTheCap(const Review& review)
{
    return 2 * std::ranges::count(review.verdicts, cartridge::scoreCap, &Verdict::expected) >
           std::ssize(review.verdicts);
}

void addGraph(Report& report, const Review& review, const GameState& last)
{
    if (review.unit == ValueUnit::Chance) {
        report.graphTitle = QObject::tr("Your chance of winning");
        report.graphRange = QObject::tr("0 to 100%");
        report.graphHigh = 100;
        for (const Verdict& verdict : review.verdicts)
            report.graph.push_back({verdict.frame, verdict.expected - verdict.loss});
        if (last.ended() && !review.verdicts.empty() &&
            review.verdicts.back().number >= last.tally.locks)
            report.graph.push_back({last.frame, last.phase == Phase::Won ? 100.0 : 0.0});
        return;
    }
    const bool expects = review.unit == ValueUnit::Points && !staysAtTheCap(review);
    report.graphTitle = expects ? QObject::tr("The score that the game was heading for")
                                : QObject::tr("What your placements lost, added up");
    double lost = 0;
    for (const Verdict& verdict : review.verdicts) {
        lost += verdict.loss;
        report.graph.push_back(
            {verdict.frame, expects ? std::max(verdict.expected - verdict.loss, 0.0) : -lost});
    }
    if (expects && last.ended() && !review.verdicts.empty() &&
        review.verdicts.back().number >= last.tally.locks)
        report.graph.push_back({last.frame, static_cast<double>(last.score)});
    if (report.graph.empty())
        return;
    const auto [low, high] = std::ranges::minmax(report.graph, {}, &Report::Sample::value);
    report.graphLow = low.value;
    report.graphHigh = std::max(high.value, low.value + 1);
    report.graphRange = expects ? QObject::tr("%1 to %2 points")
                                      .arg(formatCount(1000 * qRound64(low.value / 1000)),
                                           formatCount(1000 * qRound64(high.value / 1000)))
                                : QString();
}

/// From some unknown piece on its boards are not the player's, so nothing is said of any of them.
Report reportOfDoubtful(const Game& game, const Review& review)
{
    return {
        .result = QObject::tr("Does not replay"),
        .details = doubtOf(game.timeline()),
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
            {part, nameOf(part, setup), static_cast<int>(verdicts.size()), accuracyOf(verdicts),
             lines > 0 ? std::optional(4 * tetrises / lines) : std::nullopt,
             static_cast<double>(std::ranges::count_if(verdicts, &Verdict::isExecution)) / games,
             traitsOf(setup).dependsOnHand && !parts.empty() ? verdicts.front().frame : 0});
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

    if (summary.fight)
        addMatch(report, game);
    QStringList details{linesText(last.tally.rows)};
    if (summary.tetrisRate && !traits.hasStreaks)
        details << QObject::tr("%1 tetrises").arg(formatPercent(*summary.tetrisRate / 100));
    details << QObject::tr("accuracy %1").arg(formatPercent(review.accuracy / 100));
    if (const std::optional<HandGuess> hand =
            traits.dependsOnHand ? guessHand(timeline) : std::nullopt) {
        details << techniqueText(hand->technique, hand->tapHertz);
        if (const std::optional<int> reaction = estimateReaction(timeline))
            details << QObject::tr("adjusts after %1 ms")
                           .arg(qRound(100 * *reaction / traits.frameRate) * 10);
    }
    if (const auto opener = modern::openerOf(timeline))
        details << (opener->isMirrored ? QObject::tr("opener: %1, mirrored")
                                       : QObject::tr("opener: %1"))
                       .arg(toQt(opener->name));
    report.details = details.join(" · ");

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
    addGraph(report, review, last);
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
