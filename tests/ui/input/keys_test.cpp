#include "dialogs/keys_dialog.h"
#include "history_bar/history_slider.h"
#include "ui/rig.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class KeysTest : public QObject {
    Q_OBJECT

    static void listen(KeysDialog& dialog, Action action)
    {
        dialog.show();
        dialog.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        dialog.listenFor(action);
    }

private slots:

    void oneKeyStartsAndTheBoardSaysWhatToDo()
    {
        const Sandbox sandbox;
        Rig rig;
        SF_CONTAINS(rig.message(), "Press Enter to play");
        type(Qt::Key_Return);
        rig.time.beats(10);
        QCOMPARE(rig.message(), "");
        type(Qt::Key_Escape);
        SF_CONTAINS(rig.message(), "Paused");
        type(Qt::Key_P);
        rig.time.beats(100'000);
        SF_CONTAINS(rig.message(), "Game over");
        type(Qt::Key_Return);
        QVERIFY(rig.engine.isUnplayed() && rig.engine.isLive());
    }

    void losingTheFocusPausesAndReleasesEveryKey()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic);
        sendKey(QEvent::KeyPress, Qt::Key_Down);
        rig.time.beats(3);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.engine.status(), GameEngine::Status::Stopped);
        rig.engine.play();
        rig.time.beats(1);
        QVERIFY(rig.state().held.empty());
    }

    void autoRepeatLeavesTheLogOfAPlainHold()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic);
        sendKey(QEvent::KeyPress, Qt::Key_Left);
        for (int frame = 0; frame < 20; ++frame) {
            sendKey(QEvent::KeyRelease, Qt::Key_Left, 0, {}, true);
            sendKey(QEvent::KeyPress, Qt::Key_Left, 0, {}, true);
            rig.time.beats(1);
            QVERIFY(rig.state().held == Button::Left);
        }
    }

    void onlyRewindTakeBackAndPauseInterruptPlay()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic);
        rig.time.beats(9);
        for (const int key :
             {Qt::Key_V, Qt::Key_B, Qt::Key_Comma, Qt::Key_BracketLeft, Qt::Key_Home, Qt::Key_Slash,
              Qt::Key_M, Qt::Key_Y, Qt::Key_F1, Qt::Key_F3}) {
            type(key);
            QCOMPARE(rig.engine.status(), GameEngine::Status::Playing);
        }
        QVERIFY(rig.engine.game().ranks());
        type(Qt::Key_P);
        type(Qt::Key_Comma);
        QVERIFY(!rig.engine.atEnd());
    }

    void playingAgainCountsDown()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.start(Rules::Modern);
        type(Qt::Key_F2);
        QCOMPARE(rig.engine.countdown(), 3);
        QCOMPARE(rig.engine.status(), GameEngine::Status::Countdown);
    }

    void twoKeysForOneButtonHoldItUntilBothAreUp()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic);
        sendKey(QEvent::KeyPress, Qt::Key_Up);
        type(Qt::Key_X);
        rig.time.beats(2);
        QVERIFY(rig.state().held == Button::A);
    }

    void bindingsFollowTheKeysPlace()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("places are known on X11 and Wayland only");
#endif
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change(
            [](Settings& settings) { settings.bindings.bind(Action::MoveRight, Key::parse(";")); });
        rig.start(Rules::Classic);
        for (const int symbol :
             {0x42f, 0x396, int{Qt::Key_W}}) { // Z's place in Russian, Greek and French.
            sendKey(QEvent::KeyPress, symbol, 52);
            rig.time.beats(1);
            QVERIFY(rig.state().held == Button::B);
            sendKey(QEvent::KeyRelease, symbol, 52);
            rig.time.beats(1);
        }
        QCOMPARE(rig.parts.preferences->bindings.hintFor(Action::TurnAnticlockwise), "W");
        sendKey(QEvent::KeyPress, Qt::Key_Semicolon, 47);
        sendKey(QEvent::KeyPress, Qt::Key_Shift, 50);
        rig.time.beats(1);
        QVERIFY(rig.state().held == Button::Right);
        sendKey(QEvent::KeyRelease, Qt::Key_Colon, 47, Qt::ShiftModifier);
        rig.time.beats(1);
        QVERIFY(rig.state().held.empty());
    }

    void awkwardKeysCanBeBoundAndSurviveARestart()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("places are known on X11 and Wayland only");
#endif
        const Sandbox sandbox;
        const QList<std::tuple<int, quint32, Action>> keys{
            {Qt::Key_Shift, 50, Action::MoveLeft},
            {Qt::Key_Shift, 62, Action::MoveRight},
            {Qt::Key_Control, 37, Action::SoftDrop},
            {Qt::Key_Tab, 23, Action::TurnClockwise},
            {Qt::Key_4, 83, Action::TurnAnticlockwise}};
        {
            const Rig rig;
            rig.onDialog([&](QDialog* dialog) {
                for (const auto& [key, code, action] : keys) {
                    listen(*static_cast<KeysDialog*>(dialog), action);
                    sendKey(QEvent::KeyPress, key, code);
                    sendKey(QEvent::KeyRelease, key, code);
                }
                dialog->accept();
            });
            rig.trigger(Action::Keys);
        }
        Rig rig;
        QCOMPARE(rig.parts.preferences->bindings.describe(Action::MoveLeft),
                 "Left  ·  Pad Left  ·  Left Shift");
        rig.start(Rules::Classic);
        for (const auto& [key, code, action] : keys) {
            sendKey(QEvent::KeyPress, key, code);
            sendKey(QEvent::KeyPress, Qt::Key_4, 13);
            rig.time.beats(1);
            QCOMPARE(rig.state().held.bits(), infoOf(action).button.bits());
            sendKey(QEvent::KeyRelease, key, code);
        }
    }

    void aClashIsShownAndCanBeMoved()
    {
        KeysDialog dialog{Bindings()};
        listen(dialog, Action::Pause);
        type(Qt::Key_O, Qt::ControlModifier);
        SF_CONTAINS(dialog.findChild<QLabel*>("prompt")->text(),
                    "Ctrl+O is already used for “Open…”");
        dialog.findChild<QPushButton*>("keep")->click();
        QVERIFY(dialog.bindings() == Bindings());
        listen(dialog, Action::Pause);
        type(Qt::Key_Z);
        dialog.findChild<QPushButton*>("move")->click();
        QCOMPARE(dialog.bindings().actionOf({"Z"}, Scope::Game), Action::Pause);
        QCOMPARE(dialog.bindings().actionOf({"Z"}, Scope::Editor), Action::BrushZ);
        dialog.findChild<QPushButton*>("defaults")->click();
        QVERIFY(dialog.bindings() == Bindings());
    }

    void noPresetHasAClashOrLosesAKey()
    {
        for (const Preset preset :
             {Preset::Arrows, Preset::Wasd, Preset::Emulator, Preset::NumberPad}) {
            const Bindings bindings(preset);
            for (const ActionInfo& info : allActions()) {
                QCOMPARE(bindings.keysOf(info.action).isEmpty(),
                         QString(info.defaultKeys).isEmpty());
                for (const Key& key : bindings.keysOf(info.action))
                    QVERIFY2(bindings.clashes(info.action, key).isEmpty(), info.id);
            }
        }
    }

    void menusAndHintsShowTheCurrentKeys()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.parts.preferences.change([](Settings& settings) {
            settings.bindings = Bindings(Preset::Wasd);
            settings.bindings.unbind(Action::Pause, {"P"});
        });
        QCOMPARE(rig.parts.commands[Action::Pause]->text(), "Pause\tEsc");
        SF_CONTAINS(rig.message(), "A / D");
    }

    void keysStillPlayAfterAClickOnTheSliderOrAButton()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Casual);
        rig.time.beats(30);
        QTest::mouseClick(rig.find<HistorySlider>(), Qt::LeftButton);
        QTest::mouseClick(rig.named<QToolButton>("Play from here"), Qt::LeftButton);
        rig.time.beats(75);
        type(Qt::Key_Left);
        type(Qt::Key_Space);
        rig.time.beats(1);
        QVERIFY(rig.state().held == (Button::Left | Button::HardDrop));
    }

    void historyKeysStepAndRewind()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        type(Qt::Key_End);
        type(Qt::Key_Comma);
        QCOMPARE(rig.state().frame, 2847);
        sendKey(QEvent::KeyPress, Qt::Key_R);
        rig.time.beats(100);
        sendKey(QEvent::KeyRelease, Qt::Key_R);
        rig.time.beats(100);
        QCOMPARE(rig.state().frame, 2647);
        const int piece = rig.state().tally.pieces;
        type(Qt::Key_BracketRight);
        type(Qt::Key_BracketLeft);
        QCOMPARE(rig.state().tally.pieces, piece);
        QVERIFY(rig.board->picture() == pictureOf(rig.engine.timeline().at(rig.state().frame)));
    }
};

SF_TEST_MAIN(keys_test, QApplication, KeysTest)
#include "keys_test.moc"
