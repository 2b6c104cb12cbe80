#include "coach/modern/chance.h"
#include "formats/recording/recording.h"
#include "formats/summary.h"
#include "review/match_report.h"
#include "review/report_html.h"
#include "rules/modern/modern_frame.h"
#include "storage/imports.h"
#include "storage/listing.h"
#include "support/rounds.h"
#include "support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace sf;
using namespace sf::test;

class MatchReportTest : public QObject {
    Q_OBJECT

private slots:

    void theChanceFollowsThePublishedModel()
    {
        GameState own = startGame(leagueSetup(1));
        GameState other = own;
        QCOMPARE(modern::chanceOfWinning(own, other, 0), 0.5);
        own.tally.stack.height = 23;
        other.tally.stack.height = 3;
        const auto logOdds = [&] {
            const double chance = modern::chanceOfWinning(own, other, 0);
            return std::log(chance / (1 - chance));
        };
        const double ofBoards =
            -0.19 * (1.15 - 0.15) - 1.07 * (std::pow(1.15, 3) - std::pow(0.15, 3));
        QVERIFY(std::abs(logOdds() - ofBoards) < 1e-9);
        own.setup.modern.earlier.attack = 30;
        other.tally.attack = 10;
        QVERIFY(std::abs(logOdds() - ofBoards - 3.96 * std::log(2)) < 1e-9);
    }

    void aMatchPlayedHereIsOneRowAndOneReport()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library.sqlite"));
        std::vector<MatchRound> rounds;
        for (Setup setup = leagueSetup(4, 2); rounds.size() < 2;
             setup = nextRoundOf(rounds.back().game)) {
            rounds.push_back(
                {playRound(setup, {CoachSkill::Beginner, 60}, {CoachSkill::Strong, 180})});
            LibraryRow row;
            library.store(row, rounds.back().game, false);
        }
        const Timeline& first = rounds[0].game.timeline();
        const Game second = readGame(writeRecording(rounds[1].game)).game;
        QCOMPARE(second.setup().modern.earlier.opponentsAttack,
                 first.opponent()->lastState().tally.attack);
        QCOMPARE(library.roundsBeside(second).size(), 2);
        const std::vector<ListedEntry> listed = withMatchesJoined(library.entries());
        QVERIFY(listed.size() == 1 && listed[0].roundsLost == 2 && listed[0].ids.size() == 2);

        const MatchReport report = matchReportOf(rounds);
        QCOMPARE(report.result, "Lost 0 : 2");
        SF_CONTAINS(report.summary, "They attacked harder");
        QVERIFY(report.rounds[1].number == 2 &&
                report.rounds[1].ending.kind >= Ending::Kind::Spike);
        QVERIFY(writeMatchPage(report).contains("Round 2"));
        // The second round starts from what the first has shown of the two.
        const auto verdict =
            judgeMove(second.timeline(), Coach(), movesOf(second.timeline()).front());
        QVERIFY2(verdict->expected < 15, QByteArray::number(verdict->expected));
        QCOMPARE(verdict->afterBest.risk, 1 - verdict->expected / 100);

        ModernSetup opponent;
        matchCoachTo(report.opponent.fight, opponent);
        QVERIFY(opponent.coachSkill >= CoachSkill::Strong && opponent.coachSpeed > 120);
    }

    void leagueGravityGrowsOnlyInTheNewRevision()
    {
        GameState state = startGame(leagueSetup(1));
        state.frame = 60 * (120 + 240);
        QVERIFY(!modern::fallsAtOnce(state));
        state.frame = 60 * (120 + 260); // 0.02 + 260 * 0.0035 is over 0.9 rows a frame.
        QVERIFY(modern::fallsAtOnce(state));
        state.setup.revision = Revision::Third;
        QVERIFY(!modern::fallsAtOnce(state));
    }

    void aRealMatchAddsUpAsItsFileDoes()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const AnyFile file(inputFileAt(referenceData("league/old-league-2023.ttrm.gz")));
        std::vector<MatchRound> rounds;
        for (const int game : roundsOfPlayer(file.foreignGames(), 1))
            rounds.push_back({file.foreignGames()[game].load().game});
        const MatchReport report = matchReportOf(rounds);
        const FightFigures recorded = rounds[0].game.timeline().past()->venue().match;
        QCOMPARE(report.result, "Lost 2 : 7");
        QCOMPARE(report.own.fight.attack, recorded.attack);
        QCOMPARE(report.own.fight.garbageCleared, recorded.garbageCleared);
        QCOMPARE(report.rank->name, "SS");
        SF_CONTAINS(report.summary, "of your 7 losses came from a spike");
    }

    void theCommandLineReportsAMatch()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QJsonDocument json = QJsonDocument::fromJson(
            runCli({"report", referenceData("league/league-1.ttrm.gz"), "--match", "--game", "2"})
                .out);
        QCOMPARE(json["won"].toInt() + json["lost"].toInt(), json["rounds"].toArray().size());
        QCOMPARE(json["rounds"][0]["game"], 2);
        QVERIFY(json["opponent"]["apm"].toDouble() > 0 && json["rank"].isString());
        SF_CONTAINS(runCli({"report", referenceData("faults/sprint.sfr"), "--match"}).err,
                    "needs a match");
    }
};

SF_TEST_MAIN(match_report_test, QCoreApplication, MatchReportTest)
#include "match_report_test.moc"
