#include "coach/choices.h"
#include "coach/hand.h"
#include "coach/route.h"
#include "formats/movie/fm2.h"
#include "formats/recording/recording.h"
#include "history/queries.h"
#include "rules/classic/score_pace.h"
#include "rules/picture.h"
#include "rules/tap_meter.h"
#include "support/support.h"
#include "training/drill_score.h"

#include <set>
using namespace sf;
using namespace sf::test;

class PracticeTest : public QObject {
    Q_OBJECT

    static Setup drilled(Drill drill, Rules rules = Rules::Classic, int level = 18)
    {
        Setup setup = setupOf(rules, level);
        setup.drills = drill;
        return setup;
    }

private slots:

    void everySetUpCanBeMadeButNotByDroppingThePiece()
    {
        for (const Routine routine : {Routine::Tucks, Routine::Spins, Routine::TSpins}) {
            Timeline game(Setup{.seed = 3, .level = 9, .classic = {.routine = routine}});
            std::set<Tetromino> types;
            for (int piece = 1; piece <= 40; ++piece) {
                const GameState state = game.lastState();
                types.insert(state.piece.type);
                const Choices choices(state);
                const auto leavesNoHole = [&](const Placement& place) {
                    Memory board = state.memory;
                    board.write(place.piece);
                    board.removeFullRows();
                    return board.measure().holes == 0;
                };
                const auto made = std::ranges::find_if(choices.placements(), leavesNoHole);
                QVERIFY(made != choices.placements().end());
                QVERIFY2(manoeuvreOf(state.memory, made->piece) != Manoeuvre::Drop,
                         qPrintable(rowsOf(state.memory).join(u'/') + letterOf(state.piece.type)));
                for (const Buttons buttons :
                     choices.buttonsFor(made - choices.placements().begin()))
                    game.append(buttons);
                while (game.lastState().tally.pieces == piece)
                    game.append({});
                QCOMPARE(DrillJudge().scoreAt(game, game.lastState()).successes, piece);
            }
            QCOMPARE(types.size(), routine == Routine::TSpins ? 1 : 4);
        }
    }

    void theChargeDrillCountsPiecesThatEndCharged()
    {
        Timeline game(Setup{.level = 18, .classic = {.routine = Routine::Charge}});
        const auto finishPiece = [&](Buttons held) {
            for (const int piece = game.lastState().tally.pieces;
                 game.lastState().tally.pieces == piece;)
                game.append(held);
            return DrillJudge().scoreAt(game, game.lastState());
        };
        QCOMPARE(finishPiece(Button::Left), (DrillScore{1, 1, true}));
        game.append(Button::Right);
        QCOMPARE(finishPiece({}), (DrillScore{2, 1, false}));
    }

    void theInvisibleStackShowsOnlyAtTheEnd()
    {
        GameState state = stateWith(drilled(Drill::Invisible), {"X........."}, "T");
        QCOMPARE(std::ranges::count(pictureOf(state).tiles, Tile()), Memory::capacity - 4);
        runUntil(state, Event::Ended);
        QCOMPARE((pictureOf(state)[{0, 19}].cell), garbageCell);
    }

    void aRaisedFloorAndWallsOutlastClearsAndEdits()
    {
        Setup setup = setupOf(Rules::Classic, 18);
        setup.classic.floor = 3;
        setup.classic.walls = 6;
        const QStringList field = QStringList(17, "XXX....XXX") + QStringList(3, "XXXXXXXXXX");
        QCOMPARE(rowsOf(startGame(setup).memory), field);
        GameState state = stateWith(setup, field, "IO");
        runUntil(state, Event::Spawned);
        QCOMPARE(state.lines, 1);
        QCOMPARE(rowsOf(state.memory), field);

        const Game game = Game::fresh(setup);
        QVERIFY(!game.ranks() && readRecording(writeRecording(game)).game.setup() == game.setup());
        SF_CONTAINS(errorOf([&] { writeFm2(game); }), "practice rules");
    }

    void theTowerIsRebuiltAfterEveryTry()
    {
        Setup setup = setupOf(Rules::Classic, 0);
        setup.classic.tower = Tower::Right;
        setup.classic.towerHeight = 6;
        GameState state = startGame(setup);
        const QStringList tower = QStringList(2, "........X.") + QStringList(4, "XXXXXXXXX.");
        for (const int taps : {4, 4, 3, 4}) {
            QCOMPARE(state.piece.type, Tetromino::I);
            QCOMPARE(rowsOf(state.memory), tower);
            tap(state, Button::A);
            tap(state, Button::Right, taps);
            runUntil(state, Event::Spawned);
        }
        QCOMPARE(state.tally.tetrises, 3);
        QCOMPARE(state.level, 0);
    }

    void paceWeighsEachLineByItsLevel()
    {
        GameState state = startGame(setupOf(Rules::Classic, 18));
        QVERIFY(!pointsAheadOfPace(state));
        state.setup.classic.paceTarget = 1000;
        QCOMPARE(pointsAheadOfPace(state), 0);
        // 129 lines are worth 19, ten each are worth 20 to 29, and the last 30: 4,931 in all.
        state.lines = state.tally.rows = 100;
        state.score = 400'000;
        QCOMPARE(pointsAheadOfPace(state), 400'000 - 1'000'000LL * 1900 / 4931);
        state.lines = state.tally.rows = 250;
        QCOMPARE(pointsAheadOfPace(state), -600'000);
    }

    void theTransitionScoreIsTheScoreAtTheFirstLevelUp()
    {
        Timeline timeline = Game::fromPosition(setupOf(Rules::Classic, 18),
                                               {.board = boardFromRows({"XXX....XXX"}, {}),
                                                .queue = parseQueue("I"),
                                                .level = 18,
                                                .lines = 129,
                                                .score = 500'000})
                                .timeline();
        QVERIFY(!transitionScoreOf(timeline));
        while (!timeline.lastState().ended())
            timeline.append({});
        QCOMPARE(transitionScoreOf(timeline), 500'000 + 40 * 20);
    }

    void tapsAreMeasuredInRunsToOneSide()
    {
        TapMeter meter;
        std::chrono::milliseconds now{};
        const auto run = [&](Button side, int taps, int gap) {
            for (int i = 0; i < taps; ++i)
                meter.tap(side, now += std::chrono::milliseconds(gap));
        };
        run(Button::Left, 4, 20);
        QCOMPARE(meter.best(), 0.0);
        run(Button::Right, 6, 80);
        QCOMPARE(meter.hertz(), 12.5);
        run(Button::Right, 1, 1000);
        run(Button::Right, 5, 100);
        QCOMPARE(meter.hertz(), 10.0);
        QCOMPARE(meter.best(), 12.5);
        // Five shifts six frames apart end on frame 24, when the I has fallen 12 rows on level 19.
        QCOMPARE(highestTower(19, 10), 6);
        QCOMPARE(highestTower(29, 10), 0);
    }

    void statisticsFollowThePlay()
    {
        GameState state = stateWith(setupOf(Rules::Classic, 9),
                                    QStringList{"X........."} + QStringList(5, ".XXXXXXXXX"), "OO");
        for (int i = 0; i < 3; ++i) {
            hold(state, Button::Right);
            hold(state, {}, 4);
        }
        QCOMPARE(state.tally.tapSpeed, 120);
        QCOMPARE(state.tally.presses, 3);
        state = stateWith(setupOf(Rules::Casual), QStringList(5, "XXXXX.XXXX"), "II");
        tap(state, Button::HardDrop);
        state.next[0] = Tetromino::O;
        tap(state, Button::HardDrop);
        QCOMPARE(state.tally.tetrises, 1);
        QCOMPARE(state.tally.burn, 1);
        QCOMPARE(state.tally.drought, 1);
        QCOMPARE(state.tally.dealt[indexOf(Tetromino::I)], 2);
        QCOMPARE(state.tally.pieces, 3);
    }
};

SF_TEST_MAIN(practice_test, QCoreApplication, PracticeTest)
#include "practice_test.moc"
