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
QString lessonForBeginner(const Timeline& timeline, std::span<const Episode> leading)
{
    if (2 * std::ranges::count_if(leading, &Verdict::isExecution, &Episode::first) >
        std::ssize(leading))
        return QObject::tr("One thing to work on: leave no holes. Yours came from pieces that "
                           "stopped short, so start to move each piece at once.");
    // Without holes to speak of, it is towers that end a game.
    constexpr int manyHoles = 4;
    return timeline.lastState().tally.stack.holes >= manyHoles
               ? QObject::tr("One thing to work on: leave no holes. Put each piece where it lies "
                             "flat, with no gap under it.")
               : QObject::tr("One thing to work on: keep the stack flat. Fill the low places "
                             "first, and build no towers.");
}

QString summarise(const Review& review, std::span<const Episode> episodes)
{
    double total = 0;
    int count = 0;
    std::map<Head, std::pair<double, int>> heads;
    const Episode* worst = nullptr;
    for (const Episode& episode : episodes)
        if (episode.teaches) {
            total += episode.cost;
            ++count;
            auto& [cost, times] = heads[episode.first.head()];
            cost += episode.cost;
            ++times;
            worst = worst == nullptr || episode.cost > worst->cost ? &episode : worst;
        }
    if (worst == nullptr)
        return std::ranges::any_of(review.verdicts, &Verdict::isMistake)
                   ? QObject::tr("The coach found no mistake while the game was still open.")
                   : QObject::tr("The coach found no real mistake.");
    if (count == 1)
        return QObject::tr("There was one real mistake, at piece %1: %2.")
            .arg(formatCount(worst->first.number), reasonOf(worst->first));
    const auto& [head, figures] =
        *std::ranges::max_element(heads, {}, [](const auto& entry) { return entry.second; });
    if (2 * worst->cost > total || figures.second == 1)
        return QObject::tr("Of %1 things that went wrong, the costliest began at piece %2: %3.")
            .arg(count)
            .arg(formatCount(worst->first.number), reasonOf(worst->first));
    return QObject::tr(
               "%1 cost the most: %2 of the %3 things that went wrong, and %4 of their cost.")
        .arg(headText(head))
        .arg(figures.second)
        .arg(count)
        .arg(formatPercent(figures.first / total));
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
        .ending = endingOf(game.timeline(), review, {})};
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

Report reportOf(const Game& game, const Review& review, const OtherGames& others)
{
    const Timeline& timeline = game.timeline();
    const GameState& last = timeline.lastState();
    const Summary summary = summaryOf(game);
    if (summary.doubtful)
        return reportOfDoubtful(game, review);
    const Traits traits = traitsOf(game.setup());
    const std::vector<Episode> episodes = episodesOf(review);
    const std::vector<Episode> leading = leadingEpisodes(timeline, review);
    Report report{.result = summary.timed ? formatTime(summary.seconds)
                            : traits.counters.has(Counter::Score)
                                ? formatCount(summary.score)
                                : QObject::tr("%1 attack").arg(last.tally.attack),
                  .summary = review.isBeginners() ? lessonForBeginner(timeline, leading)
                                                  : summarise(review, episodes),
                  .ending = endingOf(timeline, review, episodes),
                  .parts = figuresOf(game.setup(), {&review, 1})};
    report.table = tableOf(report.parts, figuresOf(game.setup(), others.reviews));

    QStringList& details = report.details = {linesText(last.tally.rows)};
    if (summary.tetrisRate && !traits.hasStreaks)
        details << QObject::tr("%1 tetrises").arg(formatPercent(*summary.tetrisRate / 100));
    details << QObject::tr("accuracy %1").arg(formatPercent(review.accuracy / 100));
    for (const Episode& episode : leading)
        report.cards.push_back(
            {episode,
             QString("%1 · %2").arg(piecesText(episode), headText(episode.first.head()).toLower()),
             lessonOf(timeline, episode.first, review.hand)});
    const ReviewKind& kind = reviewKindOf(game.setup());
    kind.describe(report, game, review, others);
    report.costNote = kind.costNote(review.hand);
    if (const auto opener = modern::openerOf(timeline))
        details << (opener->isMirrored ? QObject::tr("opener: %1, mirrored")
                                       : QObject::tr("opener: %1"))
                       .arg(toQt(opener->name));

    for (Chart& chart : report.charts) {
        std::tie(chart.first, chart.last) = std::pair(timeline.first(), timeline.last());
        for (std::size_t rank = 0; rank < report.shownCards(); ++rank)
            chart.episodes.push_back({report.cards[rank].episode.first.frame,
                                      report.cards[rank].episode.end, QString::number(rank + 1)});
    }
    return report;
}

bool addCard(Report& report, const Timeline& timeline, const Review& review, int number,
             const QString& about)
{
    const auto verdict = std::ranges::find(review.verdicts, number, &Verdict::number);
    if (verdict == review.verdicts.end() ||
        std::ranges::any_of(report.cards, [&](const Report::Card& card) {
            return card.episode.first.number == number;
        }))
        return false;
    const Episode episode{*verdict, number, verdict->lock};
    report.cards.insert(report.cards.begin(),
                        {episode, QString("%1 · %2").arg(piecesText(episode), about),
                         lessonOf(timeline, *verdict, review.hand), false});
    return true;
}

std::vector<Episode> leadingEpisodes(const Timeline& timeline, const Review& review)
{
    if (!doubtOf(timeline).isEmpty())
        return {};
    const std::vector<Episode> all = episodesOf(review);
    std::vector<Episode> leading;
    std::ranges::copy_if(all, std::back_inserter(leading), &Episode::teaches);
    // A beginner sees the point best in the first holes, on a board that is still clean.
    if (review.isBeginners()) {
        constexpr int mostHolesBefore = 4; // With more, the new one is lost among them.
        std::erase_if(leading, [&, earliest = leading.empty() ? 0 : leading.front().end](
                                   const Episode& episode) {
            return episode.end != earliest &&
                   timeline.at(episode.first.frame).tally.stack.holes > mostHolesBefore;
        });
        leading.resize(std::min(leading.size(), Report::shownMoments));
        return leading;
    }
    const ReviewKind& kind = reviewKindOf(timeline.setup());
    std::ranges::stable_sort(leading, std::greater(), [&](const Episode& episode) {
        return kind.weightOf(timeline, episode);
    });
    // The one with which the end began is always among the first three.
    const std::optional<int> origin = endingOf(timeline, review, all).number;
    const auto isWorthACard = [&](const Episode& episode) {
        return kind.weightOf(timeline, episode) > 0 && isEasyToFollow(timeline, episode.first);
    };
    std::erase_if(leading, [&](const Episode& episode) {
        return episode.first.number != origin && !isWorthACard(episode);
    });
    const auto found = std::ranges::find(leading, origin, [](const Episode& episode) {
        return std::optional(episode.first.number);
    });
    if (const auto third = leading.begin() + std::min(leading.size(), Report::shownMoments);
        found != leading.end() && found >= third)
        std::rotate(third - 1, found, found + 1);
    // A game with few mistakes still has something to show in its clearer inaccuracies.
    std::vector<Episode> lesser;
    std::ranges::copy_if(all, std::back_inserter(lesser), [&](const Episode& episode) {
        constexpr int near = 4;
        const Verdict& first = episode.first;
        constexpr std::array plainHeads{Head::Holes, Head::Tetrises, Head::Cancelling, Head::Attack,
                                        Head::Execution};
        return !episode.teaches && std::ranges::count(plainHeads, first.head()) > 0 &&
               first.stakes == Stakes::Open && isWorthACard(episode) &&
               std::ranges::none_of(leading, [&](const Episode& other) {
                   return std::abs(other.first.number - episode.lastNumber) <= near;
               });
    });
    std::ranges::stable_sort(lesser, std::greater(),
                             [](const Episode& episode) { return episode.first.severity; });
    for (const Episode& episode : lesser)
        if (leading.size() < Report::shownMoments)
            leading.push_back(episode);
    leading.resize(std::min(leading.size(), Report::mostMoments));
    return leading;
}

QString piecesText(const Episode& episode)
{
    const QString first = formatCount(episode.first.number);
    return episode.errors == 1
               ? QObject::tr("Piece %1").arg(first)
               : QObject::tr("Pieces %1 to %2").arg(first, formatCount(episode.lastNumber));
}
} // namespace sf
