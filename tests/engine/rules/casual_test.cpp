#include "support/support.h"
using namespace sf;
using namespace sf::test;

class CasualTest : public QObject {
    Q_OBJECT

    static GameState with(const QStringList& rows, const QString& pieces, int level = 0)
    {
        return stateWith(setupOf(Rules::Casual, level), rows, pieces);
    }

private slots:

    void jSpawnsUprightAndTurnsThroughItsBox()
    {
        GameState state = with({}, "J");
        for (Shape box :
             {Shape{{{1, 0}, {2, 0}, {1, 1}, {1, 2}}}, Shape{{{0, 1}, {1, 1}, {2, 1}, {2, 2}}},
              Shape{{{1, 0}, {1, 1}, {1, 2}, {0, 2}}}, Shape{{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}}) {
            for (Point& cell : box)
                cell = cell + Point{3, -1};
            QVERIFY(sameCells(state.piece.cells(), box));
            tap(state, Button::A);
        }
        QVERIFY((with({}, "I").piece.cells().front() == Point{5, -2}));
        QVERIFY((with({}, "O").piece.cells().front() == Point{4, 0}));
    }

    void keysRepeatEveryNineFramesAndTheLaterPressWins()
    {
        GameState state = with({}, "T");
        QCOMPARE(runUntil(state, Event::Moved, Button::Right), 1);
        QCOMPARE(runUntil(state, Event::Moved, Button::Right), 9);
        hold(state, sideways);
        QCOMPARE(state.piece.x, 5);
        hold(state, Button::Right, 9);
        QCOMPARE(state.piece.x, 6);
        hold(state, Button::Down, 10);
        QCOMPARE(state.piece.y, 2);
    }

    void clearsScoreAndRaiseTheLevel()
    {
        GameState state = with(QStringList(4, "XXXXX.XXXX"), "IO", 3);
        state.lines = 8;
        QVERIFY(hold(state, Button::HardDrop).has(Event::LevelUp));
        QCOMPARE(state.score, 4800);
        QCOMPARE(state.level, 4);
        QVERIFY(hold(state, {}).has(Event::Spawned));
        QCOMPARE(state.piece.type, Tetromino::O);
    }

    void endsOnALockAboveTheBoardOrABlockedSpawn()
    {
        GameState above = with(QStringList(18, ".....X...."), "I");
        hold(above, Button::HardDrop);
        QCOMPARE(above.phase, Phase::Over);
        GameState blocked = with(QStringList(18, ".....X...."), "OO");
        hold(blocked, Button::HardDrop);
        QCOMPARE(blocked.phase, Phase::Spawn);
        hold(blocked, {});
        QCOMPARE(blocked.phase, Phase::Over);
    }

    void everyBoardSizePlaysToItsEnd()
    {
        Random random{1};
        Setup setup = setupOf(Rules::Casual, 9);
        for (setup.casual.columns = 4; setup.casual.columns <= 16; setup.casual.columns += 3)
            for (setup.casual.rows = 8; setup.casual.rows <= 32; setup.casual.rows += 8) {
                Timeline timeline = Game::fresh(setup).timeline();
                playAtRandom(timeline, random, 100'000);
                QCOMPARE(timeline.lastState().phase, Phase::Over);
            }
        SF_CONTAINS(errorOf([&] { validate(setup); }), "columns must be from 4 to 16");
    }

    void piecesAreEquallyLikely()
    {
        GameState state = with({}, "");
        std::array<int, tetrominoCount> counts{};
        for (int i = 0; i < 70'000; ++i)
            ++counts[indexOf(deal(state, {}))];
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 400);
    }
};

SF_TEST_MAIN(casual_test, QCoreApplication, CasualTest)
#include "casual_test.moc"
