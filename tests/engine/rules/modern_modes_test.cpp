#include "formats/recording/button_text.h"
#include "formats/recording/recording.h"
#include "rules/modern/finesse.h"
#include "rules/modern/garbage.h"
#include "rules/modern/scoring.h"
#include "rules/modern/srs.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class ModernModesTest : public QObject {
    Q_OBJECT

    static Setup modeOf(Goal goal, std::uint64_t seed = 7)
    {
        Setup setup = setupOf(Rules::Modern, 1, seed);
        setup.modern.goal = goal;
        return setup;
    }

private slots:

    void aHalfTurnKicksAndSrsPlusMirrorsTheI()
    {
        GameState state = stateWith(modeOf(Goal::Sandbox), {}, "TI");
        hold(state, Button::Down, 100);
        tap(state, Button::HalfTurn);
        QCOMPARE(state.piece.turn, 2);
        QCOMPARE(srs::flipped(state.piece.y), 1);

        // Only the first of two sideways kicks is taken, and the systems try them in opposite
        // orders.
        Memory board(srs::boardSize);
        const Piece flat = srs::spawned(Tetromino::I).moved(0, 10);
        board[flat.rotated().cells().back()] = garbageCell;
        QCOMPARE(srs::turned(board, flat, 1, RotationSystem::Srs)->piece.x, flat.x - 2);
        QCOMPARE(srs::turned(board, flat, 1, RotationSystem::SrsPlus)->piece.x, flat.x + 1);
    }

    void aDasCutHoldsBackTheRepeatsOfANewPiece()
    {
        for (const int cut : {0, 5}) {
            Setup setup = modeOf(Goal::Sandbox);
            setup.modern.arrTenths = 0;
            setup.modern.dasCut = cut;
            GameState state = stateWith(setup, {}, "OO");
            hold(state, Button::Left, 15);
            hold(state, Button::Left | Button::HardDrop);
            QCOMPARE(runUntil(state, Event::Moved, Button::Left), cut + 1);
        }
    }

    void attackFollowsTheTable()
    {
        const auto attackOf = [](Clear clear, Streaks streaks) {
            return scoreLock(streaks, clear, guidelineRules).attack();
        };
        QCOMPARE(attackOf({3, Spin::Full}, {}), 4);
        QCOMPARE(attackOf({15}, {.combo = 1, .chain = 1}), 5);
        QCOMPARE(attackOf({1, Spin::Full}, {.combo = 2, .chain = 1}), 4);
        QCOMPARE(attackOf({1}, {.combo = 40}), 5);
        GameState state = stateWith(modeOf(Goal::Endless), QStringList(2, "XXXX..XXXX"), "OT");
        tap(state, Button::HardDrop);
        QCOMPARE(state.tally.attack, 11);
    }

    void finesseMatchesThePublishedTable()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("finesse.tsv"));
        QCOMPARE(rows.size(), 162);
        for (const QStringList& row : rows) {
            Piece piece = srs::spawned(parsePiece(row[0]));
            piece.turn = QString("0R2L").indexOf(row[1]);
            piece =
                piece.moved(row[2].toInt() - std::ranges::min(piece.cells(), {}, &Point::x).x, 0);
            QCOMPARE(std::ssize(finesse::shortestWay(piece)), row[3].toInt());
        }
    }

    void tappingToTheWallIsAFaultAndHoldingIsNot()
    {
        GameState state = stateWith(modeOf(Goal::Sprint), {}, "OOT");
        hold(state, Button::Left, 30);
        tap(state, Button::HardDrop);
        QCOMPARE(state.tally.finesseFaults, 0);
        tap(state, Button::Right, 4);
        tap(state, Button::HardDrop);
        QCOMPARE(state.tally.finesseFaults, 1);
        QVERIFY(finesse::shortestWay(state.modern.fumbled) ==
                std::vector{finesse::Press::DasRight});
    }

    void onlyAnOldSprintSpeedsUp()
    {
        for (const Revision revision : {Revision::Second, Revision::Third}) {
            Setup setup = modeOf(Goal::Sprint);
            setup.revision = revision;
            GameState state = stateWith(setup, QStringList(2, "XXXX..XXXX"), "OT");
            state.lines = 9;
            tap(state, Button::HardDrop);
            QCOMPARE(state.level, revision == Revision::Second ? 2 : 1);
            QCOMPARE(state.tally.splits, (std::array{state.frame - 1, 0, 0}));
        }
    }

    void theBenchmarksPiecesAndHolesAreThePublishedOnes()
    {
        Setup setup = modeOf(Goal::Dig, 1);
        setup.modern.rules.shuffle = Shuffle::Benchmark;
        GameState state = startGame(setup);
        QString holes;
        for (const QString& row : rowsOf(state.memory))
            holes += QString::number(row.indexOf(u'.'));
        QCOMPARE(holes, "787095875");
        QCOMPARE(garbage::rowsLeft(state), 10);
        QString pieces = lettersOf(state.piece.type) + lettersOf(state.next);
        while (pieces.size() < 14)
            pieces += lettersOf(deal(state, {}));
        QCOMPARE(pieces, "TZSOIJLJTSLZOI");
    }

    void aSandboxHasNoGravityAndNoEnd()
    {
        GameState state = startGame(modeOf(Goal::Sandbox));
        const Piece first = state.piece;
        hold(state, {}, 1000);
        QVERIFY(state.piece == first);
        tap(state, Button::HardDrop, 100);
        QVERIFY(!state.ended() && state.modern.wipes > 3);
    }

    void attacksCancelWaitAndRise()
    {
        GameState state = stateWith(modeOf(Goal::Versus), QStringList(2, "XXXX..XXXX"), "OOO");
        state.garbage.waiting = {{{.rows = 3}, {.rows = 4}}};
        tap(state, Button::HardDrop);
        QCOMPARE(garbage::total(state.garbage), 0);
        QCOMPARE(state.modern.sent, (Volley{0, 0, 0, 4}));
        state.garbage.waiting = {{{.rows = 6}, {.rows = 5}}};
        tap(state, Button::HardDrop);
        QCOMPARE(garbage::rowsOn(state.memory), 8);
        QCOMPARE(garbage::total(state.garbage), 3);
    }

    void anAttackReachesTheOtherGameOfAMatch()
    {
        Game game = Game::fromPosition(
            modeOf(Goal::Versus),
            readPosition("rules: modern\ncurrent: O\nXXXX..XXXX\nXXXX..XXXX").position);
        Timeline& match = game.timeline();
        match.append(Button::HardDrop);
        QCOMPARE(garbage::total(match.opponent()->lastState().garbage), 11);
        match.append({}, Button::HardDrop);
        QCOMPARE(garbage::rowsOn(match.opponent()->lastState().memory), 8);
        QCOMPARE(garbage::total(match.opponent()->at(match.last() - 1).garbage), 11);
    }

    void garbageCanRiseWhileAPieceFalls()
    {
        Setup setup = modeOf(Goal::Versus);
        setup.modern.rules.garbage.rowByRow = true;
        GameState state = stateWith(setup, {}, "OOO");
        state.garbage.waiting = {{{.rows = 3}}};
        hold(state, Button::HardDrop);
        for (int rows = 0; rows <= 3; ++rows, hold(state, {}, 5))
            QCOMPARE(garbage::rowsOn(state.memory), rows);
        QCOMPARE(state.tally.locks, 1);
    }

    void aMatchIsSavedAndSoughtWithBothBoards()
    {
        Game game = Game::fresh(modeOf(Goal::Versus));
        Random random{5};
        std::vector<GameState> states{game.timeline().lastState()};
        while (!states.back().ended()) {
            const Buttons own = random.below(300) == 0 ? Button::HardDrop : Buttons();
            game.timeline().append(own, random.below(4) == 0 ? Buttons::fromBits(random.below(512))
                                                             : Buttons());
            states.push_back(game.timeline().lastState());
        }
        QCOMPARE(states.back().phase, Phase::Won);
        QVERIFY(states.size() > 50 && states.back().tally.presses == states.back().tally.locks);
        const Game read = readRecording(writeRecording(game)).game;
        for (const GameState& state : states)
            QVERIFY(read.timeline().at(state.frame) == state);
        const Timeline other = read.timeline().otherSide().value();
        QVERIFY(other.lastState() == game.timeline().opponent()->lastState());
        QVERIFY(
            readRecording(writeRecording(Game(other))).game.timeline().opponent()->lastState() ==
            states.back());
    }
};

SF_TEST_MAIN(modern_modes_test, QCoreApplication, ModernModesTest)
#include "modern_modes_test.moc"
