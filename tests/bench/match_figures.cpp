#include "bench/application.h"
#include "bench/bench.h"
#include "coach/modern/chance.h"
#include "storage/imports.h"
#include "support/rounds.h"
#include "window/main_window.h"

#include <ctime>

namespace sf::bench {
namespace {
std::vector<Game> realRounds()
{
    std::vector<Game> rounds;
    for (const QString name :
         {"league-1", "league-2", "league-room", "old-league-2022", "old-league-2023"}) {
        const AnyFile file(inputFileAt(test::referenceData("league/" + name + ".ttrm.gz")));
        for (const ListedGame& game : file.foreignGames())
            rounds.push_back(game.load().game);
    }
    return rounds;
}

/// Matches to three between two of the three weaker skills, each at 1 to 2 pieces a second.
std::vector<Game> coachRounds()
{
    constexpr std::size_t matchCount = 30;
    std::vector<std::vector<Game>> matches(matchCount);
    std::vector<std::array<CoachSkill, 2>> skills(matchCount);
    forEachInParallel(matchCount, coreCount(), [&](std::size_t index) {
        Random random{index};
        const auto draw = [&] {
            return test::Fighter{static_cast<CoachSkill>(random.below(3)), 60 + random.below(61)};
        };
        const std::array fighters{draw(), draw()};
        skills[index] = {fighters[0].skill, fighters[1].skill};
        for (Setup setup = test::leagueSetup(random.next()); matches[index].size() < 3;
             setup = test::nextRoundOf(matches[index].back()))
            matches[index].push_back(test::playRound(setup, fighters[0], fighters[1]));
        return true;
    });
    std::vector<Game> rounds;
    std::array<FightFigures, 3> bySkill;
    for (std::size_t index = 0; index < matchCount; ++index)
        for (const Game& round : matches[index]) {
            bySkill[static_cast<int>(skills[index][0])] += fightFiguresOf(round.timeline());
            if (round.timeline().lastState().ended())
                rounds.push_back(round);
        }
    for (int skill = 0; const char* name : {"Beginner", "Steady", "Strong"})
        report(QString("%1: attack a piece").arg(name), bySkill[skill++].attackPerPiece(), "");
    return rounds;
}

void reportBrierScore(const QString& name, const std::vector<Game>& rounds, std::size_t stride)
{
    struct Squares {
        double whole = 0;
        double withoutCoach = 0;
        int positions = 0;
    };

    std::vector<Squares> sums(rounds.size());
    forEachInParallel(rounds.size(), coreCount(), [&](std::size_t index) {
        const Timeline& round = rounds[index].timeline();
        const double outcome = round.lastState().phase == Phase::Won ? 1 : 0;
        const std::vector<Move> moves = movesOf(round);
        for (std::size_t move = stride / 2; move < moves.size(); move += stride)
            if (const auto verdict = judgeMove(round, Coach(), moves[move])) {
                const GameState own = stateOfChoice(round, verdict->frame);
                const double plain =
                    modern::chanceOfWinning(own, opponentAt(round, own.frame).value(), 0);
                sums[index].whole += std::pow(verdict->expected / 100 - outcome, 2);
                sums[index].withoutCoach += std::pow(plain - outcome, 2);
                ++sums[index].positions;
            }
        return true;
    });
    Squares all;
    for (const Squares& sum : sums)
        all = {all.whole + sum.whole, all.withoutCoach + sum.withoutCoach,
               all.positions + sum.positions};
    report("Brier score, " + name, all.whole / all.positions,
           QString("(%1 positions of %2 games)").arg(all.positions).arg(rounds.size()));
    report("The same, without the coach's reading of the boards", all.withoutCoach / all.positions,
           "");
}

void reportQuickLook(const QString& name, std::span<const Game> rounds)
{
    std::array<double, 2> seconds{};
    int pieces = 0;
    int mistakes = 0;
    int found = 0;
    for (const Game& round : rounds)
        for (const Move move : movesOf(round.timeline())) {
            const auto isMistake = [&](Look look) {
                const std::clock_t start = std::clock();
                const auto verdict = judgeMove(round.timeline(), Coach(), move, look);
                seconds[static_cast<int>(look)] += 1.0 * (std::clock() - start) / CLOCKS_PER_SEC;
                return verdict && verdict->isMistake();
            };
            const bool quickly = isMistake(Look::Quick);
            const bool thoroughly = isMistake(Look::Thorough);
            ++pieces;
            mistakes += thoroughly ? 1 : 0;
            found += thoroughly && quickly ? 1 : 0;
        }
    report("Review a piece, " + name, 1e3 * seconds[0] / pieces,
           QString("ms of CPU (%1 with the wide search for all)")
               .arg(1e3 * seconds[1] / pieces, 0, 'f', 2));
    report("Mistakes still found, " + name, 100.0 * found / mistakes,
           QString("% of %1").arg(mistakes));
}

void measureMatchReport()
{
    const Application application;
    MainWindow window;
    Parts& parts = window.parts();
    window.show();
    const QString path = test::referenceData("league/old-league-2023.ttrm.gz");
    parts.library.run([player = AnyFile(inputFileAt(path)).foreignGames().front().player](
                          Library& library) { library.players().addOwnNames({player}); });
    parts.library.finish();
    const Clock::time_point start = Clock::now();
    parts.session.open(path);
    runUntil([&] { return !parts.review.match().report().rounds.empty(); });
    window.grab();
    report("Open a match of nine rounds, to its rounds and figures", secondsSince(start), "s");
    runUntil([&] { return !parts.review.match().isRunning(); });
    report("The same, until every round is reviewed", secondsSince(start), "s");
}
} // namespace

void measureMatches()
{
    measureMatchReport();
    const std::vector<Game> real = realRounds();
    const std::vector<Game> generated = coachRounds();
    reportBrierScore("real rounds", real, 3);
    reportBrierScore("the coach's rounds", generated, 8);
    reportQuickLook("real rounds", real);
    reportQuickLook("the coach's rounds", std::span(generated).first(20));
}
} // namespace sf::bench
