#include "insights/records.h"

#include "formats/time_text.h"
#include "review/ranks.h"
#include "review/words.h"

#include <numeric>

namespace sf {
namespace {
using Games = std::span<const GameRecord>;
/// 0 for a game that has no such figure.
using Measure = std::function<double(const GameRecord&)>;

std::vector<double> valuesOf(Games games, const Measure& measure)
{
    std::vector<double> values;
    for (const GameRecord& game : games)
        if (const double value = measure(game); value > 0)
            values.push_back(value);
    return values;
}

double bestOf(Games games, const Measure& measure, bool lowest = false)
{
    const std::vector<double> values = valuesOf(games, measure);
    return values.empty() ? 0 : lowest ? std::ranges::min(values) : std::ranges::max(values);
}

Games usualOf(Games games)
{
    return games.last(std::min<std::size_t>(games.size(), Career::latest));
}

/// Back to the latest break of four hours.
Games lastSessionOf(Games games)
{
    constexpr qint64 longBreak = 4LL * 60 * 60 * 1000;
    std::size_t count = std::min<std::size_t>(games.size(), 1);
    while (count < games.size() &&
           games[games.size() - count].started - games[games.size() - count - 1].started <
               longBreak)
        ++count;
    return games.last(count);
}

template <typename Figures>
Figures sumOf(Games games, Figures Study::*part)
{
    Figures sum;
    for (const GameRecord& game : games)
        sum += game.study.*part;
    return sum;
}

double totalOf(Games games, const Measure& measure)
{
    const std::vector<double> values = valuesOf(games, measure);
    return std::reduce(values.begin(), values.end());
}

QString countText(double count)
{
    return count > 0 ? formatCount(std::llround(count)) : QString();
}

auto decimals(int places)
{
    return [places](double value) { return QString::number(value, 'f', places); };
}

/// A row has a figure for the last session and for the latest games, and then a best or a rank.
class Table {
public:
    Table(Games games, const QString& lastHeading) : m_games(games)
    {
        rows << QStringList{{}, QObject::tr("Last session"), QObject::tr("Usual"), lastHeading};
    }

    void add(const QString& name, const std::function<double(Games)>& figure,
             const std::function<QString(double)>& text, const QString& last = {})
    {
        rows << QStringList{name, text(figure(lastSessionOf(m_games))),
                            text(figure(usualOf(m_games))), last};
    }

    void addMedian(const QString& name, const Measure& measure,
                   const std::function<QString(double)>& text, bool isBetterLow = false)
    {
        if (const double best = bestOf(m_games, measure, isBetterLow); best > 0)
            add(
                name, [&](Games games) { return medianOf(valuesOf(games, measure)); }, text,
                text(best));
    }

    QList<QStringList> rows;

private:
    Games m_games;
};

Measure scoreInto(int milestone)
{
    return [milestone](const GameRecord& game) {
        return static_cast<double>(game.study.scoresInto[milestone]);
    };
}

/// Among the games that began below it.
double shareReaching(Games games, int milestone)
{
    return static_cast<double>(valuesOf(games, scoreInto(milestone)).size()) /
           std::max(totalOf(games,
                            [&](const GameRecord& game) {
                                return stintOf(game.startLevel) <= milestone;
                            }),
                    1.0);
}

/// Scores from different levels are not alike, so the commonest levels have a row each.
void addScores(Table& table, Records& records, Games games)
{
    constexpr std::size_t mostRows = 2;
    std::map<int, int> counts;
    for (const GameRecord& game : games)
        ++counts[game.startLevel];
    std::vector<std::pair<int, int>> levels(counts.begin(), counts.end());
    std::ranges::stable_sort(levels, std::greater(), &std::pair<int, int>::second);
    QJsonObject bests;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const int level = levels[index].first;
        const Measure score = [level](const GameRecord& game) {
            return game.startLevel == level ? resultOf(game) : 0;
        };
        bests[QString::number(level)] = bestOf(games, score);
        if (index < mostRows)
            table.addMedian(QObject::tr("Score from level %1").arg(level), score, countText);
    }
    records.bests["score_by_start_level"] = bests;
}

Records classicRecords(Games games)
{
    const Measure lines = [](const GameRecord& game) { return game.study.classic.lines; };
    const auto of = [](double (ClassicFigures::*figure)() const) {
        return [figure](Games some) { return (sumOf(some, &Study::classic).*figure)(); };
    };
    Records records{toJson(sumOf(games, &Study::classic)),
                    {{"score", bestOf(games, resultOf)},
                     {"lines", bestOf(games, lines)},
                     {"level", bestOf(games, &GameRecord::level)}}};
    records.figures["median_score"] = medianOf(valuesOf(games, resultOf));
    Table table(games, QObject::tr("Best"));
    addScores(table, records, games);
    for (int milestone = 0; const int level : milestoneLevels) {
        records.figures[QString("reach_%1").arg(level)] =
            toPlaces(100 * shareReaching(games, milestone), 1);
        if (const double best = bestOf(games, scoreInto(milestone)); best > 0) {
            records.bests[QString("score_into_%1").arg(level)] = best;
            table.addMedian(QObject::tr("Score into level %1").arg(level), scoreInto(milestone),
                            countText);
        }
        table.add(
            QObject::tr("Games that reach %1").arg(level),
            [&](Games some) { return shareReaching(some, milestone); }, formatPercent);
        ++milestone;
    }
    table.addMedian(QObject::tr("Lines"), lines, countText);
    table.add(QObject::tr("Tetris rate"), of(&ClassicFigures::tetrisRate), formatPercent);
    table.add(QObject::tr("Efficiency"), of(&ClassicFigures::efficiency), decimals(0));
    table.add(QObject::tr("Ready when the I came"), of(&ClassicFigures::shareOfIsReady),
              formatPercent);
    table.add(QObject::tr("Lines burned in a dig"), of(&ClassicFigures::linesADig), decimals(1));
    records.table = table.rows;
    return records;
}

Records matchRecords(Games games)
{
    const MatchFigures all = sumOf(games, &Study::match);
    const MatchFigures usual = sumOf(usualOf(games), &Study::match);
    Records records{
        toJson(all),
        {{"apm", toPlaces(bestOf(games, resultOf), 2)}, {"longest_chain", all.fight.longestChain}}};
    records.figures["won"] = all.fight.wins;
    records.figures["rank"] = rankPlayingLike(all.fight).name;
    Table table(games, QObject::tr("Like rank"));
    const auto add =
        [&](const QString& name, const std::function<double(const MatchFigures&)>& figure,
            const std::function<QString(double)>& text, double Rank::*ofRank = nullptr) {
            table.add(
                name, [&](Games some) { return figure(sumOf(some, &Study::match)); }, text,
                ofRank != nullptr ? rankNearest(ofRank, figure(usual)).name : "");
        };
    const auto fight = [](double (FightFigures::*figure)() const,
                          FightFigures MatchFigures::*part = &MatchFigures::fight) {
        return [=](const MatchFigures& figures) { return ((figures.*part).*figure)(); };
    };
    table.add(
        QObject::tr("Rounds won"),
        [](Games some) {
            return sumOf(some, &Study::match).fight.wins /
                   std::max(static_cast<double>(some.size()), 1.0);
        },
        formatPercent);
    add(QObject::tr("Attack a minute"), fight(&FightFigures::attackPerMinute), decimals(1),
        &Rank::apm);
    add(QObject::tr("Pieces a second"), fight(&FightFigures::piecesPerSecond), decimals(2),
        &Rank::pps);
    add(QObject::tr("VS"), fight(&FightFigures::versusScore), decimals(1), &Rank::vs);
    add(QObject::tr("Attack a piece"), fight(&FightFigures::attackPerPiece), decimals(2),
        &Rank::app);
    add(QObject::tr("Garbage dug a piece"), &MatchFigures::dugPerPiece, decimals(2),
        &Rank::dugPerPiece);
    add(QObject::tr("Garbage cancelled"), &MatchFigures::shareCancelled, formatPercent);
    add(QObject::tr("Ts used in spins"), &MatchFigures::shareOfTsSpun, formatPercent);
    add(QObject::tr("Is used in tetrises"), &MatchFigures::shareOfIsInTetrises, formatPercent);
    add(QObject::tr("Opener's attack a minute"),
        fight(&FightFigures::attackPerMinute, &MatchFigures::opener), decimals(1));
    records.table = table.rows;
    return records;
}

Records soloRecords(Discipline discipline, Games games)
{
    const auto total = [](Games some, int Study::*count) {
        return totalOf(some, [count](const GameRecord& game) { return game.study.*count; });
    };
    const auto speed = [&](Games some) {
        return total(some, &Study::pieces) / std::max(totalOf(some, &GameRecord::seconds), 0.01);
    };
    const auto keys = [&](Games some) {
        return total(some, &Study::presses) / std::max(total(some, &Study::pieces), 1.0);
    };
    const auto aGame = [&](int Study::*count) {
        return [&total, count](Games some) {
            return total(some, count) / std::max(static_cast<double>(some.size()), 1.0);
        };
    };
    const bool isRace = discipline == Discipline::Race;
    const double median = medianOf(valuesOf(games, resultOf));
    Records records{{{"pps", toPlaces(speed(games), 3)},
                     {isRace ? "seconds" : "median_score", toPlaces(median, 3)}},
                    {{isRace ? "seconds" : "score", toPlaces(bestOf(games, resultOf, isRace), 3)}}};
    Table table(games, QObject::tr("Best"));
    table.addMedian(
        isRace ? QObject::tr("Time") : QObject::tr("Score"), resultOf,
        [discipline](double result) { return resultText(discipline, result); }, isRace);
    table.add(QObject::tr("Pieces a second"), speed, decimals(2));
    if (isRace) {
        records.figures["keys_per_piece"] = toPlaces(keys(games), 2);
        records.figures["finesse_faults"] = toPlaces(aGame(&Study::finesseFaults)(games), 1);
        table.add(QObject::tr("Keys a piece"), keys, decimals(2));
        table.add(QObject::tr("Finesse faults a run"), aGame(&Study::finesseFaults), decimals(1));
    } else {
        records.figures["perfect_clears"] = total(games, &Study::perfectClears);
        table.add(QObject::tr("Perfect clears a game"), aGame(&Study::perfectClears), decimals(1));
    }
    if (!games.empty() && games.back().study.isSprint) {
        const auto time = [](Games some) { return medianOf(valuesOf(some, resultOf)); };
        table.add(QObject::tr("Like rank"), time, rankOfSprint,
                  rankOfSprint(bestOf(games, resultOf, true)));
    }
    records.table = table.rows;
    return records;
}
} // namespace

Records recordsOf(Discipline discipline, Games games)
{
    return discipline == Discipline::Classic ? classicRecords(games)
           : discipline == Discipline::Match ? matchRecords(games)
                                             : soloRecords(discipline, games);
}

double resultOf(const GameRecord& game)
{
    return game.study.discipline == Discipline::Match  ? game.study.match.fight.attackPerMinute()
           : game.study.discipline == Discipline::Race ? game.seconds
                                                       : static_cast<double>(game.score);
}

QString resultText(Discipline discipline, double result)
{
    return discipline == Discipline::Race ? formatTime(result) : formatCount(std::llround(result));
}
} // namespace sf
