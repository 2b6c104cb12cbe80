#include "formats/recording/button_text.h"
#include "formats/recording/recording.h"
#include "qt/game_engine.h"
#include "support/fake_time.h"
#include "support/support.h"

#include <QSignalSpy>
using namespace sf;
using namespace sf::test;
using namespace std::chrono_literals;

class GameEngineTest : public QObject {
    Q_OBJECT
    const Game m_movie = loadGame(testData("movies/a19_short.fm2"));
private slots:

    void tenMinutesAre36059FramesHoweverOftenTheTimerFires()
    {
        for (const auto interval : {1ms, 16ms, 25ms, 500ms}) {
            FrameClock clock;
            FakeTime time(clock);
            const QSignalSpy beats(&clock, &FrameClock::beat);
            clock.start(traitsOf({}).frameRate);
            for (auto passed = 0ms; passed < 600s; passed += interval)
                time.pass(interval);
            QCOMPARE(beats.size(), 36'059);
        }
    }

    void aPressBringsOnlyItsOwnFrameForward()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        const QSignalSpy ticks(&engine, &GameEngine::tick);
        engine.play();
        time.pass(13ms);
        QCOMPARE(ticks.size(), 0);
        engine.setHeldButtons(Button::Left);
        time.pass(0ms);
        QCOMPARE(ticks.size(), 1);
        time.pass(20ms);
        QCOMPARE(ticks.size(), 1);
        time.pass(1ms);
        QCOMPARE(ticks.size(), 2);
    }

    void sleepingForAnHourRunsOneFrame()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        engine.play();
        time.pass(1h);
        QCOMPARE(engine.state().frame, engine.timeline().first() + 1);
    }

    void ticksEveryFrameAndChangesTheBoardOnlyWhenThePictureDoes()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        const QSignalSpy ticks(&engine, &GameEngine::tick);
        const QSignalSpy changes(&engine, &GameEngine::boardChanged);
        engine.play();
        time.beats(50);
        QCOMPARE(changes.size(), 0);
        engine.setHeldButtons(Button::Left);
        time.beats(1);
        QCOMPARE(ticks.size(), 51);
        QCOMPARE(changes.size(), 1);
        engine.stop();
        QVERIFY(!engine.findChild<QTimer*>()->isActive());
    }

    void tapsBetweenFramesEachLastOneFrame()
    {
        KeyboardPlayer latch;
        for (int i = 0; i < 2; ++i) {
            latch.setHeld(Button::Left);
            latch.setHeld({});
        }
        for (const Buttons expected :
             {Buttons(Button::Left), Buttons(), Buttons(Button::Left), Buttons(), Buttons()})
            QCOMPARE(latch.nextFrame().bits(), expected.bits());
    }

    void pressesWithinOneFrameActInTheOrderMade()
    {
        const auto logOf = [](Rules rules, std::initializer_list<Button> presses) {
            GameEngine engine;
            FakeTime time(engine.clock());
            engine.setGame(Game::fresh(setupOf(rules)), 0);
            engine.play();
            Buttons held;
            for (const Button button : presses)
                engine.setHeldButtons(held |= button);
            engine.setHeldButtons({});
            time.beats(4);
            return writeButtons(engine.timeline().logFrom(engine.timeline().first() + 1).buttons);
        };
        QCOMPARE(logOf(Rules::Modern, {Button::HardDrop, Button::Right}), "H1R1.2");
        QCOMPARE(logOf(Rules::Modern, {Button::Right, Button::A, Button::HardDrop}), "RAH1.3");
        QCOMPARE(logOf(Rules::Modern, {Button::A, Button::Left, Button::Hold}), "A1L1C1.1");
        QCOMPARE(logOf(Rules::Casual, {Button::Left, Button::Right, Button::B, Button::A}),
                 "L1RB1A1.1");
        QCOMPARE(logOf(Rules::Classic, {Button::A, Button::Left}), "LA1.3");
    }

    void aDirectionHeldThroughTheCountdownIsCharged()
    {
        const auto playFrom = [](const Game& game, int beatsHeld) {
            GameEngine engine;
            FakeTime time(engine.clock());
            engine.setGame(game, 0);
            engine.playAfterCountdown();
            time.beats(72 - beatsHeld);
            engine.setHeldButtons(Button::Left);
            time.beats(beatsHeld + 2);
            return readRecording(writeRecording(engine.game())).game.timeline().lastState();
        };
        Setup setup = setupOf(Rules::Modern);
        setup.modern.arrTenths = 0;
        QCOMPARE(playFrom(Game::fresh(setup), 30).das, setup.modern.dasFrames());
        QVERIFY(playFrom(Game::fresh(setup), 30).piece.x <= 1);
        QCOMPARE(playFrom(Game::fresh(setup), 30).tally.presses, 1);
        QCOMPARE(playFrom(Game::fresh(setup), 2).piece.x, 3);
        QCOMPARE(playFrom(Game::fromPosition({}, {.das = 10}), 30).das, 12);
        QCOMPARE(playFrom(Game::fresh({}), 30).das, 1);
    }

    void aClassicPositionFallsAtOnce()
    {
        GameState state = startGame(setupOf(Rules::Classic), {.level = 29});
        hold(state, {}, 3);
        QCOMPARE(state.piece.y, 3);
    }

    void playbackKeepsItsSpeedAndChangesNothing()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        engine.setGame(m_movie, 1000);
        engine.setHeldButtons(Button::Left | Button::A);
        for (const auto& [speed, frame] :
             {std::pair(1.0, 1100), {0.1, 1110}, {8.0, 1910}, {-2.0, 1710}, {-0.1, 1700}}) {
            engine.replay(speed);
            time.beats(100);
            QVERIFY(engine.state() == m_movie.timeline().at(frame));
        }
        engine.replay(8);
        time.beats(1000);
        QVERIFY(engine.atEnd());
        QCOMPARE(engine.status(), GameEngine::Status::Stopped);
        QCOMPARE(writeRecording(engine.game()), writeRecording(m_movie));
    }

    void takingBackGoesToTheLastPlacedPieceAndCountsDown()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        engine.setGame(m_movie, 1500);
        const int locks = engine.state().tally.locks;
        engine.takeBack();
        QCOMPARE(engine.state().tally.pieces, locks);
        engine.takeBack();
        QCOMPARE(engine.state().tally.pieces, locks - 1);
        QCOMPARE(engine.countdown(), 3);
        QCOMPARE(engine.game().branches().size(), 1);
        time.beats(80);
        QCOMPARE(engine.status(), GameEngine::Status::Playing);
        QCOMPARE(engine.game().branches().size(), 2);
    }

    void breakpointsPauseLivePlayAndFastPlayback()
    {
        GameEngine engine;
        FakeTime time(engine.clock());
        engine.setGame(m_movie, 500);
        engine.setBreakpoint([](const GameState& state) { return state.frame % 101 < 3; });
        engine.replay(8);
        time.beats(100);
        QCOMPARE(engine.state().frame, 505);
        engine.play();
        time.beats(500);
        QCOMPARE(engine.state().frame, 606);
    }

    void takingOverAPausedMovieUnpausesIt()
    {
        Game game = Game::fresh({});
        game.timeline().append(Button::Start);
        GameEngine engine;
        FakeTime time(engine.clock());
        engine.setGame(game, maxFrames);
        engine.play();
        time.beats(3);
        QVERIFY(!engine.state().classic.paused);
    }
};

SF_TEST_MAIN(game_engine_test, QCoreApplication, GameEngineTest)
#include "game_engine_test.moc"
