#include "review/match_report.h"

#include "formats/summary.h"
#include "formats/time_text.h"
#include "review/kind.h"
#include "review/round_end.h"
#include "review/words.h"

#include <QObject>

#include <map>

namespace sf {
namespace {
QString briefOf(Ending::Kind kind, const Timeline& round, const std::optional<Timeline>& other)
{
    using enum Ending::Kind;
    if (!doubtOf(round).isEmpty())
        return kind == Won ? QObject::tr("Won, but does not replay")
                           : QObject::tr("Does not replay");
    const RoundEnd end = roundEndOf(kind == Won && other ? *other : round);
    switch (kind) {
    case Won:
        return other && end.kind == Spike ? QObject::tr("Won with a spike of %1").arg(end.rows)
                                          : QObject::tr("Won");
    case Spike:
        return QObject::tr("Spike of %1 on %2 rows").arg(end.rows).arg(end.height);
    case Cheese:
        return QObject::tr("Buried in cheese");
    case Misdrop:
        return QObject::tr("Misdrop, then pressure");
    case GivenUp:
        return QObject::tr("Given up");
    case Unfinished:
        return QObject::tr("Unfinished");
    default:
        return QObject::tr("Worn down by pressure");
    }
}

/// A fast enough player sends a spike's worth in any four seconds, which is plain pressure.
bool isOutOfTheOrdinary(const RoundEnd& end, const FightFigures& attacker)
{
    return end.kind == Ending::Kind::Spike && end.rows >= 1.5 * attacker.attackPerMinute() / 15;
}

/// How most of the lost rounds went. Empty if they have nothing in common.
QString patternOfLosses(const MatchReport& report, std::span<const MatchRound> rounds)
{
    using enum Ending::Kind;
    std::map<Ending::Kind, int> counts;
    double heights = 0;
    bool hasOrdinarySpikes = false;
    for (std::size_t index = 0; index < rounds.size(); ++index)
        if (const Ending& ending = report.rounds[index].ending; ending.isDefeat()) {
            const RoundEnd end = roundEndOf(rounds[index].game.timeline());
            const bool isSpike = isOutOfTheOrdinary(end, report.opponent.fight);
            const bool isOrdinary = ending.kind == Spike && !isSpike;
            hasOrdinarySpikes = hasOrdinarySpikes || isOrdinary;
            ++counts[isOrdinary ? Pressure : ending.kind];
            heights += isSpike ? end.height : 0;
        }
    if (counts.empty())
        return {};
    const auto [kind, count] =
        *std::ranges::max_element(counts, {}, [](const auto& of) { return of.second; });
    if (2 * count < report.lost || (count == 1 && report.lost > 1))
        return {};
    const QString cause =
        kind == Spike
            ? QObject::tr("a spike, with your stack at about %1 rows").arg(qRound(heights / count))
        : kind == Cheese  ? QObject::tr("cheese that was not dug in time")
        : kind == Misdrop ? QObject::tr("a misdrop")
        : hasOrdinarySpikes
            ? QObject::tr("steady pressure, in which a small spike is their normal pace")
            : QObject::tr("garbage that came faster than you cancelled and dug it");
    return (report.lost == 1 ? QObject::tr("Your one loss came from %1.")
            : count == report.lost
                ? QObject::tr("Each of your losses came from %1.")
                : QObject::tr("%1 of your %2 losses came from %3.").arg(count).arg(report.lost))
        .arg(cause);
}

/// The contest of attack, and then whatever else explains the result.
QString summaryOfMatch(const MatchReport& report, std::span<const MatchRound> rounds)
{
    constexpr double noticeable = 1.15;
    const auto winsBySpike = std::ranges::count_if(rounds, [&](const MatchRound& round) {
        const std::optional<Timeline> other = round.game.timeline().otherSide();
        return other && round.game.timeline().lastState().phase == Phase::Won &&
               isOutOfTheOrdinary(roundEndOf(*other), report.own.fight);
    });
    const bool hasWon = report.won > report.lost;
    const MatchFigures& winner = hasWon ? report.own : report.opponent;
    const MatchFigures& loser = hasWon ? report.opponent : report.own;
    QStringList sentences{contestOfAttack(report.own.fight, report.opponent.fight)};
    const QString losses = patternOfLosses(report, rounds);
    if (hasWon && winsBySpike >= 2 && 2 * winsBySpike > report.won)
        sentences << QObject::tr("Your spikes won %1 of your %2 rounds.")
                         .arg(winsBySpike)
                         .arg(report.won);
    else if ((hasWon || losses.isEmpty()) && report.won != report.lost &&
             winner.dugPerPiece() > noticeable * loser.dugPerPiece())
        sentences << (hasWon ? QObject::tr("You dug garbage faster.")
                             : QObject::tr("They dug garbage faster."));
    else if (!losses.isEmpty())
        sentences << losses;
    return sentences.join(u' ');
}

QList<QStringList> comparisonOf(const MatchReport& report)
{
    const MatchFigures& own = report.own;
    const MatchFigures& other = report.opponent;
    const Rank& rank = *report.rank;
    QList<QStringList> table{
        {{}, QObject::tr("You"), QObject::tr("Them"), QObject::tr("Rank %1").arg(rank.name)}};
    const auto addRate = [&](const QString& name, auto figure, int decimals,
                             std::optional<double> peers) {
        const auto text = [decimals](double value) {
            return QString::number(value, 'f', decimals);
        };
        table << QStringList{name, text(figure(own)), text(figure(other)),
                             peers ? text(*peers) : QString()};
    };
    const auto addShare = [&](const QString& name, double (MatchFigures::*share)() const) {
        table << QStringList{
            name, formatPercent((own.*share)()), formatPercent((other.*share)()), {}};
    };
    using Of = const MatchFigures&;
    addRate(
        QObject::tr("Pieces a second"), [](Of of) { return of.fight.piecesPerSecond(); }, 2,
        rank.pps);
    addRate(
        QObject::tr("Attack a minute"), [](Of of) { return of.fight.attackPerMinute(); }, 0,
        rank.apm);
    addRate(
        QObject::tr("Attack a piece"), [](Of of) { return of.fight.attackPerPiece(); }, 2,
        rank.app);
    addRate(
        QObject::tr("VS score"), [](Of of) { return of.fight.versusScore(); }, 0, rank.vs);
    addRate(
        QObject::tr("Garbage dug a piece"), [](Of of) { return of.dugPerPiece(); }, 2,
        rank.dugPerPiece);
    addRate(QObject::tr("APM in the opener"), [](Of of) { return of.opener.attackPerMinute(); }, 0,
            {});
    addShare(QObject::tr("Garbage cancelled"), &MatchFigures::shareCancelled);
    addShare(QObject::tr("Ts used in spins"), &MatchFigures::shareOfTsSpun);
    addShare(QObject::tr("Is used in tetrises"), &MatchFigures::shareOfIsInTetrises);
    return table;
}

/// The weightiest mistake of any round. One in a lost round counts double.
void chooseLesson(MatchReport& report, std::span<const MatchRound> rounds)
{
    double heaviest = 0;
    std::optional<Episode> chosen;
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        const Timeline& timeline = rounds[index].game.timeline();
        if (!rounds[index].review)
            continue;
        for (const Episode& episode : leadingEpisodes(timeline, *rounds[index].review))
            if (const double weight = matchKind().weightOf(timeline, episode) *
                                      (timeline.lastState().phase == Phase::Won ? 1 : 2);
                weight > heaviest) {
                heaviest = weight;
                chosen = episode;
                report.roundOfLesson = index;
            }
    }
    if (const MatchRound& round = rounds[report.roundOfLesson]; chosen)
        report.lesson = {*chosen,
                         QObject::tr("The moment to learn from · round %1, piece %2")
                             .arg(roundOf(round.game.timeline()))
                             .arg(chosen->first.number),
                         lessonOf(round.game.timeline(), chosen->first, round.review->hand)};
}
} // namespace

MatchReport matchReportOf(std::span<const MatchRound> rounds)
{
    MatchReport report;
    Frame longest = 1;
    for (const auto& [game, stored] : rounds) {
        const Timeline& timeline = game.timeline();
        const std::optional<Timeline> other = timeline.otherSide();
        const Review review = stored.value_or(Review());
        const Ending ending = endingOf(timeline, review, episodesOf(review));
        Chart chart;
        addSide(chart, timeline, {});
        report.own += matchFiguresOf(timeline);
        if (other) {
            addSide(chart, *other, {});
            report.opponent += matchFiguresOf(*other);
        }
        report.won += ending.kind == Ending::Kind::Won ? 1 : 0;
        report.lost += ending.kind != Ending::Kind::Won && timeline.lastState().ended() ? 1 : 0;
        report.rounds.push_back(
            {roundOf(timeline), ending, briefOf(ending.kind, timeline, other), chart});
        longest = std::max(longest, timeline.last());
    }
    for (MatchReport::Round& round : report.rounds) {
        round.chart.last = longest;
        // In so low a chart, small attacks would hide the stacks.
        for (Chart::Series& series : round.chart.series)
            if (series.look != Chart::Look::Line)
                std::erase_if(series.samples,
                              [](const Chart::Sample& attack) { return attack.value < 6; });
    }
    report.rank = &rankPlayingLike(report.own.fight);
    report.result = (report.won > report.lost   ? QObject::tr("Won %1 : %2")
                     : report.won < report.lost ? QObject::tr("Lost %1 : %2")
                                                : QObject::tr("Level at %1 : %2"))
                        .arg(report.won)
                        .arg(report.lost);
    const Game& first = rounds.front().game;
    if (const Timeline* other = first.timeline().opponent())
        report.details << QObject::tr("%1 against %2")
                              .arg(playerOf(first, first.timeline(), first.timeline().last()),
                                   playerOf(first, *other, other->last()));
    report.details << formatWholeSeconds(report.own.fight.seconds())
                   << QObject::tr("you played like rank %1").arg(report.rank->name);
    report.summary = summaryOfMatch(report, rounds);
    report.table = comparisonOf(report);
    chooseLesson(report, rounds);
    return report;
}

std::vector<int> roundsOfPlayer(std::span<const ListedGame> games, int game)
{
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(games); ++index)
        if (games[index].round > 0 && games[index].player == games[game].player)
            indexes.push_back(index);
    return indexes;
}
} // namespace sf
