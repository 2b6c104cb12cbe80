#include "rules/picture.h"
#include "support/support.h"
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

    void startsTenLinesBeforeTheSpeedUp()
    {
        for (const auto& [start, level, lines] :
             {std::tuple(18, 18, 120), {19, 28, 220}, {0, 0, 0}, {29, 29, 0}}) {
            const GameState state = startGame(drilled(Drill::Transition, Rules::Classic, start));
            QCOMPARE(state.level, level);
            QCOMPARE(state.lines, lines);
        }
        QVERIFY(Game::fresh(drilled(Drill::Transition)).isPractice());
    }

    void staysOnOneLevel()
    {
        GameState state = stateWith(drilled(Drill::FixedLevel), {"XXX....XXX"}, "I");
        state.lines = 129;
        runUntil(state, Event::Cleared);
        QCOMPARE(state.level, 18);
    }

    void droughtsHalveTheLongPieces()
    {
        GameState state = startGame(drilled(Drill::Drought, Rules::Casual));
        int longPieces = 0;
        for (int i = 0; i < 13'000; ++i)
            longPieces += deal(state, {}) == Tetromino::I ? 1 : 0;
        QVERIFY(std::abs(longPieces - 1000) < 100);
    }

    void garbageRisesEveryEightPieces()
    {
        for (const Rules rules : {Rules::Classic, Rules::Casual, Rules::Modern}) {
            GameState state = startGame(drilled(Drill::Dig, rules));
            while (state.tally.pieces < 9) {
                QVERIFY(!rowsOf(state.memory).join("").contains(u'X'));
                state.memory.clear();
                runUntil(state, Event::Spawned);
            }
            QCOMPARE(rowsOf(state.memory).last().count(u'X'), 9);
        }
    }

    void theInvisibleStackShowsOnlyAtTheEnd()
    {
        GameState state = stateWith(drilled(Drill::Invisible), {"X........."}, "T");
        QCOMPARE(std::ranges::count(pictureOf(state).tiles, Tile()), Memory::capacity - 4);
        runUntil(state, Event::Ended);
        QCOMPARE((pictureOf(state)[{0, 19}].cell), garbageCell);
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
