#include "coach/route.h"
#include "formats/recording/recording.h"
#include "review/feats.h"
#include "review/race.h"
#include "rules/modern/srs.h"
#include "support/support.h"

#include <QJsonArray>

using namespace sf;
using namespace sf::test;

class SoloReportsTest : public QObject {
    Q_OBJECT

    static Report reportOn(const Game& game, const OtherGames& others = {})
    {
        return reportOf(game, *reviewGame(game.timeline(), Coach()), others);
    }

private slots:

    void aFaultHasTheKeysThatWereUsed()
    {
        Setup setup = setupOf(Rules::Modern);
        setup.modern = {.goal = Goal::Sprint, .arrTenths = 0};
        Game game = Game::fromPosition(
            setup, {.board = Memory(srs::boardSize), .current = Tetromino::T, .level = 1});
        const auto press = [&](Buttons buttons, int frames = 1) {
            while (frames-- > 0)
                game.timeline().append(buttons);
            game.timeline().append({});
        };
        press(Button::Right);
        press(Button::Left, 15);
        press(Button::HardDrop);
        const std::vector<FinesseFault> faults = finesseFaultsOf(game.timeline());
        QVERIFY(faults.size() == 1 && faults[0].needless == 1 && faults[0].column() == 0);
        QCOMPARE(pressesText(faults[0].keys.presses()), "tap right, DAS left");
        QCOMPARE(reportOn(game).finesse->routes.at(0).fewest, "Fewest: DAS left");
    }

    void aRealSprintIsJudgedInItsOwnSeconds()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game =
            readGame(writeRecording(loadGame(referenceData("tetrio/old-forty-lines.ttr.gz")))).game;
        const Report report = reportOn(
            game, {.bestRun = loadGame(referenceData("tetrio/forty-lines.ttr.gz")).timeline()});
        QCOMPARE(report.result, "51.358 s");
        QCOMPARE(report.figures["pauses"].toArray().first(), 25);
        SF_CONTAINS(report.details.join(u' '), "23.21 s behind your best");
        SF_CONTAINS(report.cards.at(0).title, "Piece 25 · a pause of 1.5 s");
        QCOMPARE(report.cards.at(1).episode.first.number, 58);
        SF_CONTAINS(report.finesse->routes.at(0).used, "DAS right");
        QVERIFY(!report.table.first().contains("Tetrises"));
    }

    void noPieceOfAPerfectClearThatCameOffIsFaulted()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game = loadGame(referenceData("league/old-blitz.ttr.gz"));
        QCOMPARE(featsOf(game.timeline()).perfectClears, 13);
        const std::vector<Move> moves = movesOf(game.timeline());
        for (const int number : {106, 116})
            QCOMPARE(judgeMove(game.timeline(), Coach(), moves[number - 1])->loss, 0);
        SF_CONTAINS(reportOf(game, {}).summary, "The slowest clear took 14.0 s and 20 pieces");
    }

    void thePieceThatBrokeARunIsFoundWithItsSolution()
    {
        // Five Os clear two rows, twice. Of the ten that follow, the fifth goes on top of another.
        Position position{.board = Memory(srs::boardSize), .level = 1};
        position.queue.assign(40, Tetromino::O);
        Game game = Game::fromPosition(openEnded(Rules::Modern), position);
        Timeline& timeline = game.timeline();
        for (const int column :
             {0, 2, 4, 6, 8, 0, 2, 4, 6, 8, 0, 0, 2, 2, 0, 4, 4, 4, 6, 6, 6, 2}) {
            const GameState state = timeline.lastState();
            const Piece target = state.memory.dropped(state.piece.moved(column - state.piece.x, 0));
            const std::vector<Buttons> route = routeTo(state, target, {}).value();
            for (const Buttons buttons : route)
                timeline.append(buttons);
            while (timeline.lastState().phase != Phase::Fall)
                timeline.append({});
        }
        const std::vector<FailedClear> failed = failedClearsOf(timeline);
        QVERIFY(failed.size() == 1 && failed[0].run == 2 && failed[0].way.size() == 6);
        QCOMPARE(failed[0].number, 15);
        const Report report = reportOn(game);
        SF_CONTAINS(report.summary, "Piece 15 broke a run of 2");
        QCOMPARE(report.cards.at(0).lesson.best.followers.size(), 5);
    }
};

SF_TEST_MAIN(solo_reports_test, QCoreApplication, SoloReportsTest)
#include "solo_reports_test.moc"
