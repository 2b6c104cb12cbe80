#include "debugger/inputs_pane.h"
#include "formats/movie/fm2.h"
#include "formats/recording/button_text.h"
#include "formats/roll_text.h"
#include "history/input_edits.h"
#include "history/queries.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class RollEditingTest : public QObject {
    Q_OBJECT

    static QByteArray runsOf(const Rig& rig, Frame from, Frame to)
    {
        return writeButtons(buttonsOf(rig.engine.timeline(), from, to));
    }

private slots:

    void placesAreNamedByFramePieceOrTime()
    {
        const Timeline timeline = loadGame(testData("movies/a19_short.fm2")).timeline();
        QCOMPARE(frameNamed(" 1,234", timeline), 1234);
        QCOMPARE(frameNamed("Piece 5", timeline), movesOf(timeline)[4].spawn);
        QCOMPARE(frameNamed("0:10.0", timeline), timeline.first() + 601);
        QCOMPARE(frameNamed("10s", timeline), timeline.first() + 601);
        SF_CONTAINS(errorOf([&] { frameNamed("p9999", timeline); }), "pieces 1 to");
        SF_CONTAINS(errorOf([&] { frameNamed("9999999999", timeline); }), "runs from frame");
        QCOMPARE(writeButtons(readPastedButtons("|0|.L.....A|||\r\n|0|........|||\r\n")), "LA1.1");
    }

    void rangesAreCopiedPastedPaintedAndUndone()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic, 0);
        rig.time.beats(300);
        rig.trigger(Action::GoTo);
        const Frame at = rig.engine.timeline().first() + 10;
        QTest::keyClicks(QApplication::focusWidget(), QString::number(at));
        type(Qt::Key_Return);
        QGuiApplication::clipboard()->setText("l2\r\n.1 ra1\n");
        type(Qt::Key_V, Qt::ControlModifier);
        type(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "L2.1RA1");
        type(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(runsOf(rig, at, at + 8), "L2.1RA1L2.1RA1.1");
        type(Qt::Key_Down, Qt::ShiftModifier);
        type(Qt::Key_Delete);
        QCOMPARE(runsOf(rig, at, at + 5), "L3.1RA1.1");
        auto* roll = rig.find<PianoRoll>();
        rig.named<QComboBox>("Pattern to paint")->setCurrentIndex(1);
        drag(roll->viewport(),
             {roll->rectOf(at, Button::B).center(), roll->rectOf(at + 4, Button::B).center()});
        QCOMPARE(runsOf(rig, at, at + 4), "LB1L1LB1.1RBA1");
        for (int step = 0; step < 4; ++step)
            rig.trigger(Action::Undo);
        QCOMPARE(runsOf(rig, at, at + 8), ".9");
    }

    void aClickOnADelayDealsThatPiece()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.showDock("Inputs");
        const Move move = movesOf(rig.engine.timeline())[3];
        const Piece placed = rig.engine.timeline().at(move.lock).piece;
        QSet<QString> dealt;
        for (int frames = 1; frames < 10; ++frames) {
            rig.engine.seek(move.spawn + 1);
            auto* button = rig.named<QToolButton>(QString("Delay by %1").arg(frames));
            const QString promised = button->accessibleDescription();
            button->click();
            const std::vector<Move> moves = movesOf(rig.engine.timeline());
            QCOMPARE(moves[3].lock, move.lock + frames);
            QVERIFY(rig.engine.timeline().at(moves[3].lock).piece == placed);
            QCOMPARE(lettersOf(rig.engine.timeline().at(moves[4].spawn).next[0]), promised);
            dealt << promised;
            rig.trigger(Action::Undo);
        }
        QVERIFY(dealt.size() >= 3);
    }

    void aDraggedPieceGetsItsInputsOrTheReason()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.paste("level: 19\ncurrent: I\n" + QString(".XXXXXXXXX\n").repeated(10));
        rig.session.playDraft();
        rig.trigger(Action::GoTo);
        const auto dragToTheWell = [&] {
            PiecePutter& putter = rig.find<InputsPane>()->putter();
            putter.grab({5, 0}, Qt::LeftButton);
            putter.turn(1);
            putter.dragTo({0, 5});
            putter.release(Qt::LeftButton);
        };
        dragToTheWell();
        SF_CONTAINS(rig.notice(), "Taps at 12 Hz are too slow to get the piece there; it takes 1");
        rig.parts.preferences.change(
            [](Settings& settings) { settings.hands.usual.tapHertz = 20; });
        dragToTheWell();
        QCOMPARE(rig.engine.timeline().lastState().lines, 4);
    }

    void aLongerWaitInTheMenusStartsAnotherGame()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        const Game before = rig.engine.game();
        rig.onDialog([](QDialog* dialog) {
            auto* table = dialog->findChild<QTableView*>();
            table->setCurrentIndex(table->model()->index(table->model()->rowCount() - 8, 0));
            for (QPushButton* button : dialog->findChildren<QPushButton*>())
                if (button->text() == "Insert a frame")
                    button->click();
            dialog->accept();
        });
        rig.trigger(Action::EditMenus);
        const Timeline& timeline = rig.engine.timeline();
        QCOMPARE(timeline.first(), before.timeline().first() + 1);
        QVERIFY(timeline.setup().classic.entry.rng != before.setup().classic.entry.rng);
        QCOMPARE(timeline.logFrom(timeline.first() + 1).buttons,
                 before.timeline().logFrom(timeline.first()).buttons);
        QCOMPARE(readFm2(writeFm2(rig.engine.game())).game.setup().classic.entry,
                 timeline.setup().classic.entry);
    }
};

SF_TEST_MAIN(roll_editing_test, QApplication, RollEditingTest)
#include "roll_editing_test.moc"
