#include "insights/portrait.h"

#include "insights/score_model.h"
#include "review/words.h"

#include <QDateTime>

namespace sf {
namespace {
using Games = std::span<const GameRecord>;

std::vector<GameOccasions> occasionsIn(Games games)
{
    std::vector<GameOccasions> all;
    for (const GameRecord& game : games)
        if (!game.study.occasions.empty())
            all.push_back({game.id, game.study.occasions});
    return all;
}

QString rateText(Rate rate)
{
    return QObject::tr("%1 of %2").arg(formatCount(rate.faults), formatCount(rate.chances));
}

QString countsText(const Weakness& weakness)
{
    const Habit& habit = *weakness.habit;
    const QString comparison =
        habit.among == Fact::Round ? QObject::tr("Of those that your opponents lost, %1 did.")
        : habit.faultElsewhere     ? QObject::tr("All your other errors came to %1.")
                                   : QObject::tr("Elsewhere it was %1.");
    return QObject::tr("%1, %2 %3.")
               .arg(habit.situation, rateText(weakness.here), faultText(habit.fault)) +
           u' ' + comparison.arg(rateText(weakness.elsewhere));
}

/// To two figures, since it is an estimate.
qint64 roughly(double value)
{
    const double step =
        std::pow(10, std::max(std::floor(std::log10(std::max(value, 1.0))) - 1, 0.0));
    return std::llround(std::round(value / step) * step);
}

QString classicCostText(const Weakness& weakness, Games games)
{
    double lines = 1;
    std::vector<double> scores;
    for (const GameRecord& game : games) {
        lines += game.study.classic.lines;
        if (game.isWhole() && game.startLevel == games.back().startLevel)
            scores.push_back(resultOf(game));
    }
    const int level = games.back().startLevel;
    const ScoreModel now(games);
    const ScoreModel halved =
        now.improved(weakness.cost / lines / 2,
                     1 - weakness.gamesEnded / (2.0 * static_cast<double>(games.size())));
    // The model gives the gain as a share. The median is the better guide to a usual score.
    const double usual = scores.empty() ? now.scoreFrom(level) : medianOf(scores);
    const double gain = usual * (halved.scoreFrom(level) / std::max(now.scoreFrom(level), 1.0) - 1);
    QString text = QObject::tr("Half as many would add about %1 points to your usual %2.")
                       .arg(formatCount(roughly(gain)), formatCount(roughly(usual)));
    if (weakness.gamesEnded > 0)
        text += u' ' + QObject::tr("It began the end of %1.").arg(gamesText(weakness.gamesEnded));
    return text;
}

/// `games` are those in which it was found.
QString costText(const Weakness& weakness, Games games)
{
    const double halfAGame = weakness.cost / 2 / static_cast<double>(games.size());
    switch (games.back().study.discipline) {
    case Discipline::Classic:
        return classicCostText(weakness, games);
    case Discipline::Match: {
        // Losses of chance add up to more than a round can lose, so each takes a share of what is
        // left.
        const auto lost = std::ranges::count(
            games, 0, [](const GameRecord& game) { return game.study.match.fight.wins; });
        const double share =
            std::max(static_cast<double>(lost), 1.0) / static_cast<double>(games.size());
        const double rounds = 100 * share * (1 - std::exp(-halfAGame / 100 / share));
        return QObject::tr("Half as many would win you about %1 more in 100 rounds.")
            .arg(std::max(qRound(rounds), 1));
    }
    case Discipline::Race:
        return QObject::tr("Half as many would save about %1 a run.")
            .arg(secondsText(halfAGame, halfAGame < 0.5 ? 2 : 1));
    case Discipline::Score:
        break;
    }
    double all = 0;
    for (const GameRecord& game : games)
        for (const Occasion& occasion : game.study.occasions)
            all += occasion.cost;
    return QObject::tr("That is %1 of all that your placements lose.")
        .arg(formatPercent(weakness.cost / all));
}

QString progressText(const Habit& habit, const Practised& practised, Games games)
{
    constexpr double level = 0.05;
    const auto split = std::ranges::partition_point(
        games, [&](const GameRecord& game) { return game.started < practised.first; });
    const Rate before = rateOf(habit, occasionsIn({games.begin(), split}));
    const Rate since = rateOf(habit, occasionsIn({split, games.end()}));
    const QString day = QDateTime::fromMSecsSinceEpoch(practised.first).toString("d MMM");
    if (since.chances == 0)
        return QObject::tr(
                   "You began to practise it on %1. Your next games will show whether that works.")
            .arg(day);
    return QObject::tr("Before you began to practise it on %1: %2 (%3). Since then: %4 (%5).")
               .arg(day, formatPercent(before.share()), rateText(before),
                    formatPercent(since.share()), rateText(since)) +
           u' ' +
           (chanceOfExcess(before, since, 1) < level ? QObject::tr("It is working.")
            : chanceOfExcess(since, before, 1) < level
                ? QObject::tr("It has got worse.")
                : QObject::tr("Chance could still explain the difference."));
}

QString whyNoWeakness(int reviewed, int unreviewed)
{
    if (reviewed >= fewestGames)
        return QObject::tr("In your last %1, no habit stands out from chance. Today's practice has "
                           "your own mistakes, and more games will show finer habits.")
            .arg(gamesText(reviewed));
    if (reviewed + unreviewed >= fewestGames)
        return QObject::tr("The coach is reading your games, and has %1 to go.")
            .arg(formatCount(unreviewed));
    return QObject::tr("It takes %1 games to tell a habit from bad luck. Play or bring %2 more.")
        .arg(fewestGames)
        .arg(fewestGames - reviewed - unreviewed);
}

void addHabits(Portrait& portrait, const Career& career)
{
    std::vector<GameRecord> studied;
    std::ranges::copy_if(career.games, std::back_inserter(studied),
                         [](const GameRecord& game) { return !game.study.occasions.empty(); });
    const Games latest = Games(studied).last(std::min<std::size_t>(studied.size(), Career::latest));
    const Diagnosis diagnosis = diagnose(portrait.discipline, occasionsIn(latest));
    for (const Weakness& weakness : diagnosis.weaknesses)
        portrait.weaknesses.push_back(
            {weakness, weakness.habit->title, countsText(weakness), costText(weakness, latest)});
    if (const std::optional<Weakness>& strength = diagnosis.strength)
        portrait.strength = {*strength, QObject::tr("Here your play holds up"),
                             countsText(*strength)};
    else if (const std::optional<Improvement>& change = diagnosis.improvement)
        portrait.strength = {{change->habit, change->later},
                             QObject::tr("This has got better"),
                             QObject::tr("%1, %2 %3 in your later games, down from %4.")
                                 .arg(change->habit->situation, rateText(change->later),
                                      faultText(change->habit->fault), rateText(change->earlier))};
    if (portrait.weaknesses.empty())
        portrait.whyNone = whyNoWeakness(static_cast<int>(latest.size()), portrait.unreviewed);
    for (const Practised& practised : career.practised) {
        const Habit* habit = habitNamed(portrait.discipline, practised.habit);
        if (habit == nullptr)
            continue;
        const QString progress = progressText(*habit, practised, studied);
        if (const auto told = std::ranges::find(portrait.weaknesses, habit->title, &Insight::title);
            told != portrait.weaknesses.end())
            told->progress = progress;
        else
            portrait.mended
                << QObject::tr("“%1” no longer stands out. %2").arg(habit->title, progress);
    }
}
} // namespace

QString Insight::text() const
{
    return QStringList{title + u'.', counts, cost, progress}.join(u' ').trimmed();
}

Portrait portraitOf(const Career& career)
{
    Portrait portrait{career.rules, career.mode, career.discipline()};
    std::vector<GameRecord> whole;
    std::map<Ending::Kind, int> endings;
    for (const GameRecord& game : career.games) {
        portrait.unreviewed += game.study.isComplete ? 0 : 1;
        if (!game.isWhole())
            continue;
        whole.push_back(game);
        portrait.dots.push_back({game.started, resultOf(game)});
        if (game.study.ending)
            ++endings[*game.study.ending];
    }
    portrait.records = recordsOf(portrait.discipline, whole);
    portrait.endings.assign(endings.begin(), endings.end());
    std::ranges::stable_sort(portrait.endings, std::greater(),
                             &std::pair<Ending::Kind, int>::second);
    addHabits(portrait, career);
    return portrait;
}

QString endingText(Ending::Kind kind)
{
    return QStringList{QObject::tr("Finished"),
                       QObject::tr("Won"),
                       QObject::tr("The killscreen"),
                       QObject::tr("Given up"),
                       QObject::tr("Unfinished"),
                       QObject::tr("A misdrop or a hang"),
                       QObject::tr("A dig that failed"),
                       QObject::tr("A drought"),
                       QObject::tr("Stacking too high"),
                       QObject::tr("A spike"),
                       QObject::tr("Cheese"),
                       QObject::tr("Steady pressure"),
                       QObject::tr("A misdrop")}
        .at(static_cast<int>(kind));
}
} // namespace sf
