#include "bots/outside_bot.h"
#include "bots/referee.h"
#include "cli/command.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "platform/system.h"
#include "storage/files.h"

#include <cmath>
#include <iostream>

namespace sf::cli {
namespace {
/// What the coach has expected of its games, and what came of them.
class Calibration {
public:
    void note(int side, const Advice& advice)
    {
        if (!advice.best.empty())
            m_expected.emplace_back(side, advice.best.front().value);
    }

    void endGame(std::optional<int> winner)
    {
        for (const auto& [side, chance] : std::exchange(m_expected, {})) {
            auto& [positions, won] = m_byTenth[std::clamp(qRound(chance / 10), 0, 10)];
            ++positions;
            won += !winner ? 0.5 : *winner == side ? 1 : 0;
        }
    }

    void print() const
    {
        for (const auto& [tenth, counts] : m_byTenth)
            std::cerr << QObject::tr("given %1%: %2 positions, %3% won\n")
                             .arg(10 * tenth)
                             .arg(counts.first)
                             .arg(qRound(100 * counts.second / counts.first))
                             .toStdString();
    }

private:
    std::vector<std::pair<int, double>> m_expected;
    std::map<int, std::pair<int, double>> m_byTenth;
};

struct Tab {
    QString name;
    double seconds = 0; ///< Of this process's CPU, for the coach.
    int moves = 0;
};

Contestant contestantOf(const QString& name, int side, std::chrono::milliseconds thinking, Tab& tab,
                        Calibration& calibration)
{
    tab.name = name.left(tbp::OutsideBot::longestName);
    if (const qsizetype skill =
            QStringList{"coach:beginner", "coach:steady", "coach:strong", "coach"}.indexOf(name);
        skill >= 0)
        return [&, side, skill](const GameState& own, const GameState& other) {
            const double start = platform::processorSeconds();
            const Advice advice =
                Coach().advise(own, {.skill = static_cast<CoachSkill>(skill), .opponent = other});
            tab.seconds += platform::processorSeconds() - start;
            ++tab.moves;
            calibration.note(side, advice);
            return advice.best.empty() ? std::vector<Buttons>{Button::HardDrop}
                                       : advice.best.front().buttons;
        };
    const auto bot = std::make_shared<tbp::OutsideBot>(name, thinking);
    bot->start();
    if (!bot->name().isEmpty())
        tab.name = bot->name();
    return [bot](const GameState& own, const GameState& other) {
        const Placement move = bot->choose(own, other);
        const Choices choices(own);
        return choices.buttonsFor(std::ranges::find(choices.placements(), move) -
                                  choices.placements().begin());
    };
}

void printSummary(const std::array<int, 3>& results, const std::array<Tab, 2>& tabs)
{
    const auto [a, b, draws] = results;
    const double games = a + b + draws;
    const double share = (a + draws / 2.0) / games;
    QString text = QObject::tr("a won %1, b won %2, %3 drawn: a scores %4% ± %5 (standard error)")
                       .arg(a)
                       .arg(b)
                       .arg(draws)
                       .arg(100 * share, 0, 'f', 1)
                       .arg(100 * std::sqrt(share * (1 - share) / games), 0, 'f', 1);
    for (const Tab& tab : tabs)
        if (tab.moves > 0)
            text += QObject::tr("; %1 took %2 ms a piece")
                        .arg(&tab == tabs.data() ? 'a' : 'b')
                        .arg(1000 * tab.seconds / tab.moves, 0, 'f', 1);
    std::cerr << text.toStdString() << '\n';
}

void playMatch(const Call& call)
{
    const QString rules = call.has("rules") ? call.text("rules") : "versus";
    if (rules != "versus" && rules != "league")
        throw UsageError(QObject::tr("--rules is versus or league"));
    const qint64 games = call.number("games", 1, 1'000'000, 10);
    const qint64 firstSeed = call.number("first-seed", 0, 1'000'000'000'000, 1);
    const std::chrono::milliseconds thinking(call.number("think", 0, 60'000, 10));
    if (call.has("save"))
        makeFolder(call.text("save"));
    std::array<Tab, 2> tabs;
    Calibration calibration;
    const std::array contestants{contestantOf(call.argument(0), 0, thinking, tabs[0], calibration),
                                 contestantOf(call.argument(1), 1, thinking, tabs[1], calibration)};

    std::cout << "seed\twinner\tpieces\tattack_a\tattack_b\n";
    std::array<int, 3> results{};
    for (int index = 0; index < games; ++index) {
        const qint64 seed = firstSeed + index;
        const auto [timeline, winner, forfeit] =
            playInTurns(rules == "league" ? MatchRules::League : MatchRules::Guideline, seed,
                        contestants, index % 2);
        const Tally& a = timeline.lastState().tally;
        const Tally& b = timeline.opponent()->lastState().tally;
        ++results[winner.value_or(2)];
        calibration.endGame(winner);
        std::cout << seed << '\t' << std::array{"a", "b", "draw"}[winner.value_or(2)] << '\t'
                  << std::max(a.locks, b.locks) << '\t' << a.attack << '\t' << b.attack << '\n'
                  << std::flush;
        if (!forfeit.isEmpty())
            printError(QObject::tr("seed %1: %2, and loses this game")
                           .arg(QString::number(seed), forfeit));
        if (call.has("save")) {
            Game game(timeline);
            game.setProvenance({.origin = Origin::File,
                                .bots = {tabs[0].name.toStdString(), tabs[1].name.toStdString()}});
            writeOutput(
                unusedPath(QString("%1/match-%2").arg(call.text("save"), QString::number(seed)),
                           "sfr"),
                writeRecording(game));
        }
        showProgress(index + 1, static_cast<int>(games));
    }
    printSummary(results, tabs);
    if (call.has("calibration"))
        calibration.print();
}
} // namespace

Command matchCommand()
{
    return {
        "match",
        {"A", "B"},
        QObject::tr("Let two bots play. Each is `coach`, or the command of a protocol bot."),
        {{"rules", QObject::tr("versus or league."), "RULES"},
         {"games", QObject::tr("How many to play; 10 by default."), "N"},
         {"first-seed", QObject::tr("Of the first game; 1 by default."), "S"},
         {"think", QObject::tr("A protocol bot's time for a piece; 10 by default."), "MS"},
         {"save", QObject::tr("Save each game there. No file is replaced."), "DIR"},
         {"calibration", QObject::tr("Compare the coach's chances of winning with the results.")}},
        playMatch};
}
} // namespace sf::cli
