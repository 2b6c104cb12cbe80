#include "coach/modern/srs_search.h"
#include "support/support.h"

#include <set>
using namespace sf;
using namespace sf::test;

class ModernTest : public QObject {
    Q_OBJECT

    static GameState with(const QStringList& rows, const QString& pieces, int level = 1)
    {
        Setup setup = setupOf(Rules::Modern, level);
        setup.modern.goal = Goal::Endless;
        return stateWith(setup, rows, pieces);
    }

    static void put(GameState& state, int turn, int x, int y)
    {
        state.piece = Piece::at(state.piece.type, ShapeSet::Srs, turn, {x, srs::flipped(y)});
    }

    static void land(GameState& state)
    {
        while (state.memory.fits(state.piece.moved(0, 1)))
            hold(state, {});
    }

    /// The points that locking the piece where it is gains.
    static std::int64_t lockPoints(GameState& state)
    {
        const std::int64_t before = state.score;
        tap(state, Button::HardDrop);
        return state.score - before;
    }

private slots:

    void aPieceThatAHoldBringsInIsCountedAsDealt()
    {
        GameState state = startGame(setupOf(Rules::Modern));
        tap(state, Button::Hold);
        // The later holds come on the very frame of a spawn.
        for (int piece = 0; piece < 5; ++piece) {
            hold(state, Button::HardDrop);
            tap(state, Button::Hold);
        }
        QCOMPARE(std::ranges::count(state.tally.dealt, 1), 7);
    }

    void anInstantSlideWithAnInstantFallDropsIntoGaps()
    {
        for (const auto& [level, softDrop, down] :
             {std::tuple(1, 0, Buttons(Button::Down)), {20, 20, {}}})
            for (const int arr : {0, 1}) {
                Setup setup = setupOf(Rules::Modern, level);
                setup.modern = {.dasTenths = 50,
                                .arrTenths = static_cast<std::uint8_t>(10 * arr),
                                .softDrop = static_cast<std::uint8_t>(softDrop)};
                GameState state = stateWith(setup, {"XXXXXXX..X", "XXXXXXX..X"}, "O");
                hold(state, down);
                hold(state, down | Button::Right, 20);
                QCOMPARE(state.piece.x, 7);
            }
    }

    void shapesAndKicksAreThoseOfSrs()
    {
        const auto is = [](Tetromino type, int turn, Shape upwards) {
            for (Point& cell : upwards)
                cell.y = -cell.y;
            return sameCells(shapeOf(ShapeSet::Srs, type, turn), upwards);
        };
        QVERIFY(is(Tetromino::I, 1, {{{1, 1}, {1, 0}, {1, -1}, {1, -2}}}));
        QVERIFY(is(Tetromino::I, 2, {{{-1, -1}, {0, -1}, {1, -1}, {2, -1}}}));
        QVERIFY(is(Tetromino::O, 3, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}));
        QVERIFY(is(Tetromino::J, 3, {{{0, 1}, {0, 0}, {0, -1}, {-1, -1}}}));
        QVERIFY(is(Tetromino::S, 2, {{{-1, -1}, {0, -1}, {0, 0}, {1, 0}}}));
        using Shifts = std::array<Point, 6>;
        QVERIFY((srs::kicksOf(RotationSystem::Srs, Tetromino::T, 0, 3).shifts ==
                 Shifts{{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}}));
        QVERIFY((srs::kicksOf(RotationSystem::Srs, Tetromino::I, 3, 3).shifts ==
                 Shifts{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}));
    }

    void dealsWholeBags()
    {
        GameState state = startGame(setupOf(Rules::Modern));
        QString dealt = lettersOf(state.piece.type);
        while (dealt.size() < 700)
            dealt += lettersOf(takeNext(state, {}, maxPreviews));
        for (int start = 0; start < 700; start += 7)
            QCOMPARE(std::set(dealt.begin() + start, dealt.begin() + start + 7).size(), 7);
    }

    void fallsAndDropsForPoints()
    {
        GameState state = with({}, "T");
        QCOMPARE(srs::flipped(state.piece.y), 19);
        hold(state, {}, 59);
        QCOMPARE(srs::flipped(state.piece.y), 19);
        hold(state, {});
        hold(state, Button::Down, 9);
        QCOMPARE(srs::flipped(state.piece.y), 15);
        hold(state, Button::HardDrop);
        QCOMPARE(state.score, 3 + 2 * 15);
    }

    void dasAndArrAreThePlayers()
    {
        GameState state = with({}, "T");
        QCOMPARE(runUntil(state, Event::Moved, Button::Right), 1);
        QCOMPARE(runUntil(state, Event::Moved, Button::Right), 10);
        QCOMPARE(runUntil(state, Event::Moved, Button::Right), 2);
        state.setup.modern.arrTenths = 0;
        hold(state, sideways);
        QCOMPARE(state.piece.x, 6);
        hold(state, sideways, 10);
        QCOMPARE(state.piece.x, 1);
    }

    void holdWorksOnceAPiece()
    {
        GameState state = with({}, "TIOSZLJTT");
        tap(state, Button::Hold, 2);
        QCOMPARE(lettersOf(std::array{state.hold, state.piece.type}), "TI");
        tap(state, Button::HardDrop);
        tap(state, Button::Hold);
        QCOMPARE(lettersOf(std::array{state.hold, state.piece.type, state.next[0]}), "OTS");
    }

    void locksAfterHalfASecondOrFifteenMoves()
    {
        GameState resting = with({}, "T", 20);
        GameState moving = resting;
        QCOMPARE(runUntil(resting, Event::Locked), 30);
        land(moving);
        for (int move = 1; move <= 15; ++move) {
            QVERIFY(!hold(moving, {}, 20).has(Event::Locked));
            QCOMPARE(hold(moving, move % 2 == 0 ? Button::Left : Button::Right).has(Event::Locked),
                     move == 15);
        }
    }

    void aNewLowestRowGivesTheMovesBack()
    {
        GameState state = with({"XXXXX....."}, "O", 20);
        land(state);
        for (int i = 0; i < 7; ++i) {
            tap(state, Button::Left);
            tap(state, Button::Right);
        }
        GameState falling = state;
        falling.modern.resets = 13;
        tap(falling, Button::Right);
        QCOMPARE(falling.modern.resets, 0);
        QCOMPARE(state.modern.resets, 14);
    }

    void tSpinsAreJudgedByCornersAndKicks()
    {
        GameState full = with({".....XXXXX", "XXX...XXXX", "XXXX.XXXXX"}, "T");
        put(full, 1, 4, 1);
        tap(full, Button::A);
        QCOMPARE(lockPoints(full), 1200);
        GameState mini = with({"X.........", ".........X", ".XXXXXXXXX"}, "T");
        mini.memory[{0, srs::flipped(2)}] = emptyCell;
        put(mini, 0, 1, 1);
        tap(mini, Button::A);
        QCOMPARE(lockPoints(mini), 200);
        GameState triple =
            with({"XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"}, "T");
        put(triple, 0, 2, 3);
        GameState unturned = triple;
        tap(triple, Button::A);
        QCOMPARE(triple.modern.kick, 5);
        QCOMPARE(lockPoints(triple), 1600);
        put(unturned, 1, 1, 1);
        QCOMPARE(lockPoints(unturned), 500);
    }

    void backToBackCombosAndPerfectClearsAddUp()
    {
        GameState state = with(QStringList(8, "XXXXX.XXXX"), "II", 2);
        put(state, 1, 4, 2);
        QCOMPARE(lockPoints(state), 1600);
        put(state, 1, 4, 2);
        QCOMPARE(lockPoints(state), 8900);
        QVERIFY(state.feat.backToBack && state.feat.perfect && state.feat.combo == 1);
    }

    void endsByBlockOutLockOutOrGoal()
    {
        GameState lockOut = with(QStringList(20, "...XXX...."), "O");
        QVERIFY(hold(lockOut, Button::HardDrop).has(Event::Ended));
        GameState blockOut = with(QStringList(19, "...XXX...."), "OO");
        QVERIFY(!hold(blockOut, Button::HardDrop).has(Event::Ended));
        QVERIFY(hold(blockOut, {}).has(Event::Ended));
        for (const auto& [goal, lines] :
             {std::pair(Goal::Sprint, 39), {Goal::Marathon, 149}, {Goal::Endless, 149}}) {
            GameState state = with({"XXX....XXX"}, "I");
            state.setup.modern.goal = goal;
            state.lines = lines;
            hold(state, Button::HardDrop);
            QCOMPARE(state.phase, goal == Goal::Endless ? Phase::Spawn : Phase::Won);
            QCOMPARE(state.level, goal == Goal::Sprint ? 1 : lines / 10 + 2);
        }
        GameState ultra = with({}, "");
        ultra.setup.modern.goal = Goal::Ultra;
        hold(ultra, {}, 4000);
        ultra.memory.clear();
        QCOMPARE(runUntil(ultra, Event::Ended), 3200);
        QCOMPARE(ultra.phase, Phase::Won);
    }

    void perftMatchesEveryKnownCount()
    {
        for (const QStringList& row : readTable(testData("perft.tsv"))) {
            const Memory board =
                boardFromRows(row[0] == "-" ? QStringList() : row[0].split(u'/'), srs::boardSize);
            if (row[1].size() > 5)
                continue; // `./run bench` checks the longest.
            for (const Instructions instructions : {Instructions::Baseline, bestInstructions()})
                QCOMPARE(perft(board, parseQueue(row[1]), quarterTurnRules, instructions),
                         row[2].toULongLong());
        }
        QCOMPARE(runCli({"perft", "-", "io"}).out, "153\n");
        for (const auto& [queue, nodes] :
             {std::pair("JLST", "779644\n"), {"SZTL", "390833\n"}, {"TOSZJ", "3642687\n"}})
            QCOMPARE(runCli({"perft", "-", queue, "--half-turns"}).out, nodes);
    }

    void theFloodFindsWhatTheGamesOwnMovesFind()
    {
        Random random{4};
        for (int round = 0; round < 3500; ++round) {
            Memory board(srs::boardSize);
            for (int y = srs::rows - random.below(23); y < srs::rows; ++y)
                for (int x = 0; x < 10; ++x)
                    board[{x, y}] = random.below(3) == 0 ? garbageCell : emptyCell;
            const Piece start =
                Piece::at(tetrominoes[round % 7], ShapeSet::Srs, 0, {4, srs::flipped(19)});
            std::set<std::array<int, 3>> seen;
            std::set<Shape> expected;
            for (std::vector open{start}; !open.empty();) {
                const Piece piece = open.back();
                open.pop_back();
                if (!board.fits(piece) || !seen.insert({piece.turn, piece.x, piece.y}).second)
                    continue;
                if (!board.fits(piece.moved(0, 1)))
                    expected.insert(piece.cells());
                open.insert(open.end(), {piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, 1)});
                for (const int quarters : {1, 3})
                    if (const auto kicked = srs::turned(board, piece, quarters))
                        open.push_back(kicked->piece);
            }
            std::vector<Piece> found;
            findSrsPlacements(BitBoard(board), start, found);
            QCOMPARE(found.size(), expected.size());
            for (const Piece piece : found)
                QVERIFY(expected.erase(piece.cells()) == 1);
        }
    }
};

SF_TEST_MAIN(modern_test, QCoreApplication, ModernTest)
#include "modern_test.moc"
