#include "coach/self_play.h"
#include "handling/handling_dialog.h"
#include "panels/callouts.h"
#include "panels/splits_card.h"
#include "ui/rig.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>
using namespace sf;
using namespace sf::test;

class ModernPlayTest : public QObject {
    Q_OBJECT

    static Setup modeOf(Goal goal)
    {
        Setup setup = setupOf(Rules::Modern);
        setup.modern.goal = goal;
        return setup;
    }

private slots:

    void theOpponentPlaysWithoutHoldingUpAFrameAndFollowsARewind()
    {
        const Sandbox sandbox;
        Rig rig;
        Setup setup = modeOf(Goal::Versus);
        setup.modern.coachSpeed = 120;
        rig.session.startGame(setup, "1", Session::Start::AtOnce);
        const auto play = [&](int pieces) {
            for (int beat = 0; beat < 3 * pieces; ++beat) {
                const Frame before = rig.state().frame;
                rig.time.beats(10);
                QCOMPARE(rig.state().frame, before + 10);
                rig.parts.coach.finish();
            }
        };
        play(10);
        QVERIFY(rig.engine.timeline().opponent()->lastState().tally.locks >= 8 &&
                rig.engine.timeline().opponent()->lastState().tally.locks <= 10);
        QCOMPARE(rig.parts.rival.state().tally.locks,
                 rig.engine.timeline().opponent()->lastState().tally.locks);
        QVERIFY(rig.parts.rival.state().next[0] != Tetromino::None);
        rig.engine.stop(); // The opponent's next pieces would give the player's away.
        QCOMPARE(rig.parts.rival.state().next[0], Tetromino::None);
        rig.engine.seek(100);
        QVERIFY(rig.parts.rival.state().tally.locks <= 3);
        rig.engine.play();
        play(10);
        QCOMPARE(rig.engine.game().branches().size(), 2);
        QVERIFY(rig.engine.timeline().opponent()->lastState().tally.locks >= 10);
    }

    void aBotCanBeTheOpponentAndOneThatFailsOnlyPausesTheMatch()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        Rig rig;
        const auto choose = [&](const QString& command) {
            rig.parts.preferences.change(
                [&](Settings& settings) { settings.opponentBot = command; });
        };
        Setup setup = firstGame();
        setup.modern = {.goal = Goal::Versus, .coachSpeed = 240};
        choose("false");
        rig.session.startGame(setup, {}, Session::Start::AtOnce);
        rig.time.beats(2);
        QTRY_VERIFY(!rig.engine.isLive());
        SF_CONTAINS(rig.notice(), "ended with status 1");

        choose("\"" PROGRAM_FOLDER "/stackframe-cli\" tbp");
        rig.engine.play();
        QTRY_VERIFY((rig.time.beats(10), rig.parts.rival.state().tally.locks >= 3));
    }

    void aBotGivesASecondOpinion()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change([](Settings& settings) {
            settings.advisingBot = "\"" PROGRAM_FOLDER "/stackframe-cli\" tbp";
        });
        rig.session.paste(
            "rules: modern\ncurrent: I\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.\nXXXXXXXXX.");
        rig.showDock("Coach");
        QTRY_VERIFY(rig.parts.hints.secondOpinion().startsWith("Stackframe would play"));
    }

    void handlingIsTriedOnABoardAndReachesTheNextGame()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Modern);
        rig.onDialog([](QDialog* dialog) {
            auto* das = dialog->findChildren<QSpinBox*>().first();
            das->setValue(60);
            QCOMPARE(das->text(), "6 frames (100 ms)");
            GameEngine& trial = qobject_cast<HandlingDialog*>(dialog)->engine();
            QTest::keyPress(dialog->findChild<Playfield*>(), Qt::Key_Left);
            for (int frame = 0; frame < 7; ++frame)
                trial.advanceFrame();
            QCOMPARE(trial.state().piece.x, 2);
            dialog->accept();
        });
        rig.trigger(Action::Handling);
        rig.trigger(Action::Restart);
        QCOMPARE(rig.state().setup.modern.dasTenths, 60);
    }

    void aRaceIsSplitAgainstTheBestRun()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto raceAfter = [&](int idleFrames) {
            Game game = Game::fresh(modeOf(Goal::Dig));
            while (game.timeline().last() <= idleFrames)
                game.timeline().append({});
            while (!game.timeline().lastState().ended())
                playPiece(game.timeline(), Coach());
            return game;
        };
        rig.parts.library.run([best = raceAfter(0)](Library& library) {
            LibraryRow row;
            library.store(row, best, false);
        });
        rig.parts.library.finish();
        rig.session.startGame(modeOf(Goal::Dig), "7", Session::Start::WhenAsked);
        rig.parts.library.finish();
        rig.engine.setGame(raceAfter(30), maxFrames);
        QVERIFY(rig.find<SplitsCard>()->isVisible());
        QVERIFY(rig.find<SplitsCard>()->differenceAt(0).startsWith("+0."));
    }

    void aFinesseFaultShowsTheShorterWay()
    {
        GameState state = stateWith(modeOf(Goal::Sprint), {}, "OT");
        tap(state, Button::Left, 3);
        tap(state, Button::HardDrop);
        QCOMPARE(finesseTipOf(state), "Shorter for that O:\nDAS left, tap right");
    }

    void clearsAreListedSteppedThroughAndCounted()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.paste(
            "rules: modern\nqueue: TIJS\n####....##\n####...###\n####..####\n####...###");
        rig.trigger(Action::PerfectClears);
        QTRY_COMPARE(rig.parts.board.plan().pieces.size(), 3);
        rig.named<QToolButton>("Step")->click();
        QCOMPARE(rig.parts.board.plan().pieces.size(), 1);
        rig.named<QToolButton>("Chance")->click();
        const auto* result = rig.window.findChild<QLabel*>("chance");
        QTRY_COMPARE(result->text(), "61.19% clear: 514 of 840 queues.");
        QCOMPARE(rig.named<QPlainTextEdit>("Queues that fail")
                     ->toPlainText()
                     .section(u'\n', 1)
                     .split(u' ')
                     .size(),
                 326);
        rig.named<QLineEdit>("Pattern")->setText("<b>");
        rig.named<QToolButton>("Chance")->click();
        QTRY_VERIFY(result->text().startsWith("Character 1"));
        rig.showDock("Editor");
        QTRY_VERIFY(rig.parts.board.plan().pieces.empty());
    }
};

SF_TEST_MAIN(modern_play_test, QApplication, ModernPlayTest)
#include "modern_play_test.moc"
