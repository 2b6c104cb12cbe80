#include "rules/classic/cartridge.h"
#include "rules/classic/menus.h"
#include "rules/picture.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class ClassicTest : public QObject {
    Q_OBJECT

    static GameState falling(const QStringList& rows, const QString& pieces, int level = 0)
    {
        GameState state = stateWith(setupOf(Rules::Classic, level), rows, pieces);
        state.classic.drop = 0;
        return state;
    }

    /// Each press comes after a wait that outlasts any screen's delay.
    static std::optional<Setup> afterMenus(const QList<Buttons>& presses)
    {
        std::vector<Buttons> frames(270);
        for (const Buttons press : presses) {
            frames.push_back(press);
            frames.resize(frames.size() + 20);
        }
        return runMenus(frames);
    }

private slots:

    void fixedSequences_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("pieces");
        QTest::newRow("101010") << 0x101010 << "ZJOTLTZJLZJSZISIJOLITJSILZJILITSISZOITIZ";
        QTest::newRow("123456") << 0x123456 << "ZTZIJIJOZTSOSZJZOSLIOIJIJSTZSTTJISSTOIZJ";
        QTest::newRow("133702") << 0x133702 << "OJSTZSIOLSIJTSZILJZJJLZLISISJTLZTSZTJOJO";
    }

    void fixedSequences()
    {
        QFETCH(int, seed);
        QFETCH(QString, pieces);
        Setup setup = setupOf(Rules::Classic, 0, seed);
        setup.classic.dealer = Dealer::Sequence;
        GameState state = startGame(setup);
        QString dealt = lettersOf(state.piece.type);
        while (dealt.size() < pieces.size()) {
            hold(state, {});
            dealt += lettersOf(takeNext(state, {}));
        }
        QCOMPARE(dealt, pieces);
        setup.seed = 0x0001ff;
        SF_CONTAINS(errorOf([&] { validate(setup); }), "jams");
    }

    void regionsDifferInWaitSpeedAndDas()
    {
        for (const auto& [region, wait, speed, full, back] :
             {std::tuple(Region::Ntsc, 96, 48, 16, 10), std::tuple(Region::Pal, 76, 36, 12, 8)}) {
            Setup setup = setupOf(Rules::Classic, 0);
            setup.classic.region = region;
            GameState state = startGame(setup);
            hold(state, {}, wait);
            QCOMPARE(state.piece.y, 0);
            hold(state, {}, speed);
            QCOMPARE(state.piece.y, 1);
            hold(state, {});
            QCOMPARE(state.piece.y, 2);
            QCOMPARE(runUntil(state, Event::Moved, Button::Left), 1);
            QCOMPARE(runUntil(state, Event::Moved, Button::Left), full);
            QCOMPARE(runUntil(state, Event::Moved, Button::Left), full - back);
        }
    }

    void upBlocksTheStartOfASoftDrop()
    {
        GameState blocked = falling({}, "T");
        GameState plain = blocked;
        hold(blocked, Button::Down | Button::Up);
        hold(blocked, Button::Down, 10);
        hold(plain, Button::Down, 11);
        QCOMPARE(blocked.piece.y, 0);
        QCOMPARE(plain.piece.y, 5);
    }

    void rightWinsAndReleasingItLeavesLeftWorking()
    {
        GameState state = falling({}, "T");
        hold(state, sideways);
        QCOMPARE(state.piece.x, 6);
        hold(state, Button::Left, 16);
        QCOMPARE(state.piece.x, 5);
    }

    void onlyExactlyStartUnpauses()
    {
        GameState state = falling({}, "T");
        tap(state, Button::Start | Button::A);
        QVERIFY(state.classic.paused);
        tap(state, Button::Start | Button::B);
        QVERIFY(state.classic.paused);
        tap(state, Button::Start);
        QVERIFY(!state.classic.paused);
    }

    void onlyExactlyLeftRightDownStalls()
    {
        GameState state = falling({}, "T");
        hold(state, sideways | Button::Down, 10);
        QCOMPARE(state.gravity, 5);
        hold(state, sideways | Button::Down | Button::Select, 10);
        QCOMPARE(state.gravity, 15);
    }

    void bIsIgnoredBesideABlockedA()
    {
        GameState state = falling({}, "T");
        state.memory[{4, 5}] = garbageCell;
        state.piece = Piece::at(Tetromino::J, ShapeSet::Cartridge, 0, {5, 4});
        GameState onlyB = state;
        QVERIFY(!hold(state, Button::A | Button::B).has(Event::Turned));
        QVERIFY(hold(onlyB, Button::B).has(Event::Turned));
    }

    void cellsAboveTheTopLandAtTheEndOfMemory()
    {
        GameState state = falling({}, "I", 19);
        state.memory[{5, 2}] = garbageCell;
        hold(state, Button::A);
        runUntil(state, Event::Locked);
        QCOMPARE(state.memory.bytes()[241], 'I');
        QCOMPARE(state.memory.bytes()[251], 'I');
        state.memory[{5, 0}] = state.memory[{5, 1}] = emptyCell;
        QVERIFY(!state.memory.fits(state.piece));
    }

    void theScoreIsCappedUnlessAskedNotToBe()
    {
        for (const bool capped : {true, false}) {
            GameState state = falling({"XXX....XXX"}, "I", 19);
            state.setup.classic.capped = capped;
            state.score = 999'900;
            runUntil(state, Event::Cleared);
            QCOMPARE(state.score, capped ? 999'999 : 1'000'700);
            QCOMPARE(state.classic.wait, 2);
            QCOMPARE(runUntil(state, Event::Spawned), 5);
        }
    }

    void pausingHoldsTheLineClearStill()
    {
        GameState state = falling({"T.........", "XXX....XXX"}, "I", 19);
        while (state.phase != Phase::Clear || state.classic.flash != 3)
            hold(state, {});
        const Picture picture = pictureOf(state);
        QCOMPARE((picture[{0, 18}].cell), 'T');
        QCOMPARE((picture[{2, 19}].look), Tile::Look::Clearing);
        QCOMPARE((picture[{3, 19}].cell), emptyCell);
        tap(state, Button::Start);
        hold(state, {}, 100);
        QVERIFY(pictureOf(state) == picture);
        tap(state, Button::Start);
        QVERIFY(runUntil(state, Event::Cleared) <= 12);
    }

    void pushDownPointsAreAddedInBinary()
    {
        QCOMPARE(cartridge::withPushDown(100, 1), 100);
        QCOMPARE(cartridge::withPushDown(100, 18), 111);
        QCOMPARE(cartridge::withPushDown(199, 9), 200);
    }

    void theLevelRuleReadsDigitsAsHexadecimal()
    {
        QCOMPARE(cartridge::levelAt(120, 18), 18);
        QCOMPARE(cartridge::levelAt(130, 18), 19);
        QCOMPARE(cartridge::levelAt(1000, 105), 106);
        QCOMPARE(cartridge::levelAt(2290, 235),
                 236); // t is 361, or 105 modulo 256: 130 below the level.
        QCOMPARE(cartridge::levelAt(2300, 235), 235);
    }

    void bTypeHeightsEmptyOneCellTooMany()
    {
        const std::array emptyRows{20, 17, 15, 12, 10, 8};
        Setup setup = setupOf(Rules::Classic);
        setup.classic.type = GameType::B;
        setup.classic.height = 5;
        const GameState tallest = startGame(setup);
        for (int height = 0; height <= 5; ++height) {
            setup.classic.height = height;
            const GameState state = startGame(setup);
            QCOMPARE(state.tally.stack.height, 20 - emptyRows[height]);
            QCOMPARE(state.classic.rng, tallest.classic.rng);
            for (int index = 0; index < 200; ++index)
                QCOMPARE(state.memory.bytes()[index], index <= 10 * emptyRows[height]
                                                          ? emptyCell
                                                          : tallest.memory.bytes()[index]);
        }
    }

    void menusMoveWithinRangeAndWantExactPresses()
    {
        const Buttons start = Button::Start;
        const auto level = [&](const QList<Buttons>& moves) {
            return afterMenus(QList{start, start, start} + moves + QList{start})
                .value_or(Setup{.level = 99})
                .level;
        };
        QCOMPARE(level({Button::Left, Button::Up}), 0);
        QCOMPARE(level({Button::Down, Button::Down, Button::Left}), 4);
        QCOMPARE(level({Button::Down, Button::Right, Button::Up}), 1);
        QCOMPARE(level({Button::Right | Button::Down, Button::A | Button::Start}), 0);
        QCOMPARE(level({Button::Right, Button::B, Button::B, start, start}), 1);
        QVERIFY(!afterMenus({start | Button::A, start, start}));
        const Setup b = afterMenus({start, start, Button::Right, start, Button::A, Button::Down,
                                    Button::Down, Button::Right, start})
                            .value_or(Setup());
        QCOMPARE(b.classic.type, GameType::B);
        QCOMPARE(b.classic.height, 4);
        QCOMPARE(afterMenus({start, start, Button::Right, Button::Left, start, start})
                     .value_or(b)
                     .classic.type,
                 GameType::A);
    }

    void everyMenuSetupCanBeReached()
    {
        for (int level = 0; level < 20; ++level)
            for (int height = -1; height <= 5; ++height) {
                Setup setup = setupOf(Rules::Classic, level, level * 7 + height + 1);
                setup.classic.type = height < 0 ? GameType::A : GameType::B;
                setup.classic.height = std::max(height, 0);
                const std::vector<Buttons> path = pathThroughMenus(setup);
                const Setup reached = runMenus(path).value_or(Setup{.level = 99});
                QCOMPARE(reached.level, level);
                QCOMPARE(reached.classic.height, setup.classic.height);
                QCOMPARE(reached.classic.entry.frame, std::ssize(path));
            }
    }
};

SF_TEST_MAIN(classic_test, QCoreApplication, ClassicTest)
#include "classic_test.moc"
