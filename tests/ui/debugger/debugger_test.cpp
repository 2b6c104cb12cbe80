#include "debugger/breaks_pane.h"
#include "debugger/memory_view.h"
#include "debugger/piano_roll.h"
#include "history_bar/history_slider.h"
#include "ui/rig.h"

#include <QCheckBox>
#include <QCompleter>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
using namespace sf;
using namespace sf::test;

class DebuggerTest : public QObject {
    Q_OBJECT
private slots:

    void docksAreBuiltOnlyWhenSeenAndRestWhenHidden()
    {
        const Sandbox sandbox;
        const Rig rig;
        QVERIFY(rig.find<Pane>() == nullptr);
        rig.openMovie();
        QVERIFY(rig.find<MemoryView>()->isVisible());
        QVERIFY(rig.find<PianoRoll>() == nullptr);
        rig.showDock("Inputs");
        QVERIFY(!rig.find<MemoryView>()->isVisible());
        rig.trigger(Action::PlayMode);
        QVERIFY(!rig.find<PianoRoll>()->isVisible());
    }

    void theSliderZoomsUntilOneFrameCanBePicked()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.openMovie();
        auto* slider = rig.find<HistorySlider>();
        drag(slider, {{20, 20}, {5000, 20}});
        QVERIFY(rig.engine.atEnd());
        slider->zoom(50, 1500);
        for (const Frame frame : {1499, 1500, 1501}) {
            drag(slider, {{slider->xOf(frame), 20}});
            QCOMPARE(rig.state().frame, frame);
        }
    }

    void bytesAndCellsPointAtEachOtherAndAtTheirWriter()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.openMovie();
        const Frame lock = rig.engine.timeline().nextFrameWith(Event::Locked, 0).value_or(0);
        const Point cell = rig.engine.timeline().at(lock).piece.cells()[0];
        rig.engine.seek(lock);
        auto* view = rig.find<MemoryView>();
        QVERIFY(view->changedFields().contains("phase") &&
                !view->changedFields().contains("level"));
        rig.engine.seek(lock + 60);
        drag(view, {view->rectOf({3, 4}).center()});
        QVERIFY(
            (rig.parts.board.outline(BoardSource::Layer::Pointer) == std::vector<Point>{{3, 4}}));
        drag(rig.board, {rig.board->rectOf(cell).center()});
        QVERIFY(view->pointedCell() == cell);
        rig.named<QToolButton>("Go to the frame that wrote this")->click();
        QCOMPARE(rig.state().frame, lock);
    }

    void paintingInputsIsOneUndoAndTheViewStays()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.openMovie();
        rig.showDock("Inputs");
        rig.engine.seek(700);
        const GameState before = rig.state();
        auto* roll = rig.find<PianoRoll>();
        drag(roll->viewport(),
             {roll->rectOf(694, Button::Start).center(), roll->rectOf(695, Button::Start).center(),
              roll->rectOf(698, Button::Start).center()});
        QVERIFY(rig.engine.timeline().buttonsAt(697).has(Button::Start));
        QCOMPARE(rig.state().frame, 700);
        QVERIFY(rig.state().classic.paused);
        type(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.state() == before);
        QVERIFY(!rig.session.canUndo());
    }

    void advancingUsesTheKeysHeld()
    {
        const Sandbox sandbox;
        const Rig rig;
        sendKey(QEvent::KeyPress, Qt::Key_Right);
        type(Qt::Key_Slash);
        QCOMPARE(rig.state().piece.x, 6);
        QVERIFY(!rig.engine.game().ranks());
    }

    void branchesAreComparedRenamedDeletedAndRestored()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.engine.seek(600);
        rig.engine.play();
        rig.time.beats(200);
        rig.engine.stop();
        rig.showDock("Branches");
        auto* tree = rig.named<QTreeWidget>("Branches");
        tree->setCurrentItem(tree->topLevelItem(0));
        rig.named<QToolButton>("Compare")->click();
        QVERIFY(!rig.parts.board.outline(BoardSource::Layer::Difference).empty());
        rig.onDialog([](QDialog* dialog) {
            static_cast<QInputDialog*>(dialog)->setTextValue("<i>First</i>");
            dialog->accept();
        });
        rig.named<QToolButton>("Rename")->click();
        rig.named<QToolButton>("Switch")->click();
        QCOMPARE(rig.engine.game().current().name, "<i>First</i>");
        rig.named<QToolButton>("Delete")->click();
        QCOMPARE(rig.engine.game().branches().size(), 1);
        rig.trigger(Action::Undo);
        QCOMPARE(rig.engine.timeline().last(), 2848);
    }

    void deleteActsOnTheListThatWasClicked()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.engine.seek(600);
        rig.trigger(Action::AdvanceFrame);
        rig.showDock("Branches");
        auto* tree = rig.named<QTreeWidget>("Branches");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(tree->topLevelItem(0)).center());
        type(Qt::Key_Delete);
        QVERIFY(rig.engine.game().find(BranchId::Main) == nullptr);
        QCOMPARE(rig.engine.timeline().last(), 601);
    }

    void conditionsCompleteFindAndBreak()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.trigger(Action::Find);
        auto* box = rig.find<ConditionBox>();
        QTest::keyClicks(box, "lin");
        SF_CONTAINS(rig.window.findChild<QLabel*>("status")->text(), "column 1: there is no field");
        QTest::keyClick(box->findChild<QCompleter*>()->popup(), Qt::Key_Return);
        QTest::keyClicks(box, ">= 5");
        QCOMPARE(box->text(), "lines >= 5");
        QTest::keyClick(box, Qt::Key_Return);
        const Frame match = rig.state().frame;
        QVERIFY(rig.state().lines >= 5 && rig.state().cleared > 0);
        rig.named<QCheckBox>("Breakpoint")->setChecked(true);
        rig.trigger(Action::PlayMode);
        rig.engine.seek(0);
        rig.engine.replay(8);
        rig.time.beats(1000);
        QCOMPARE(rig.state().frame, match);
    }
};

SF_TEST_MAIN(debugger_test, QApplication, DebuggerTest)
#include "debugger_test.moc"
