#include "formats/fumen/fumen.h"
#include "formats/recording/recording.h"
#include "panels/callouts.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QWindow>
using namespace sf;
using namespace sf::test;

class EditorTest : public QObject {
    Q_OBJECT

    static QStringList rows(const Rig& rig) { return rowsOf(rig.session.draft().position.board); }

    static QPointF at(const Rig& rig, int x, int y) { return rig.board->rectOf({x, y}).center(); }

    static void paste(const Rig& rig, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        rig.trigger(Action::Paste);
        QCoreApplication::processEvents();
    }

private slots:

    // The build runs this at several scale factors.
    void aClickHitsTheCellThatIsPaintedThere()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.trigger(Action::EditEmpty);
        rig.trigger(Action::BrushZ);
        QCoreApplication::processEvents();
        for (int y = 0; y < 20; ++y)
            for (int x = 0; x < 10; ++x) {
                const QRectF box = rig.board->rectOf({x, y}).adjusted(0.6, 0.6, -0.6, -0.6);
                for (const QPointF corner : {box.topLeft(), box.bottomRight()})
                    QVERIFY((rig.board->cellAt(corner) == Point{x, y}));
                if ((x + y) % 2 == 0)
                    drag(rig.board, {box.center()});
            }
        const QImage image = rig.board->grab().toImage();
        for (int y = 0; y < 19; ++y)
            for (int x = 0; x < 10; ++x) {
                const QRectF box = rig.board->rectOf({x, y});
                for (const QPointF point : {box.center(), box.bottomRight() - QPointF(4, 4)})
                    QCOMPARE(image.pixelColor((point * image.devicePixelRatio()).toPoint()),
                             (x + y) % 2 == 0 ? rig.parts.preferences.theme().colourOf('Z')
                                              : rig.parts.preferences.theme().well);
            }
    }

    void oneDragIsOneUndo()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.trigger(Action::EditMode);
        QCoreApplication::processEvents();
        drag(rig.board, {at(rig, 0, 19), at(rig, 1, 19), at(rig, 6, 19)});
        drag(rig.board, {at(rig, 2, 19), at(rig, 3, 19)}, Qt::RightButton);
        QCOMPARE(rows(rig), QStringList{"XX..XXX..."});
        rig.trigger(Action::Undo);
        QCOMPARE(rows(rig), QStringList{"XXXXXXX..."});
        rig.trigger(Action::Undo);
        QCOMPARE(rows(rig), QStringList());
    }

    void everythingHasAKey()
    {
        const Sandbox sandbox;
        const Rig rig;
        type(Qt::Key_3, Qt::ControlModifier);
        for (const int key :
             {Qt::Key_Right, Qt::Key_F, Qt::Key_N, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_J,
              Qt::Key_P, Qt::Key_X, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down})
            type(key);
        QCOMPARE(rows(rig), QStringList({".JJ.......", ".J........", ".J........", "X.XXXXXXXX",
                                         ".........."}));
        type(Qt::Key_Right, Qt::ShiftModifier);
        for (const int key : {Qt::Key_Down, Qt::Key_D, Qt::Key_M})
            type(key);
        QCOMPARE(rows(rig), QStringList({".......LL.", "........L.", "........L.", "XXXXXXX.XX"}));
        type(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(rows(rig), QStringList());
    }

    void theWindowFollowsTheDraftAndNotTheGame()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.openMovie();
        paste(rig, "title: A [*] drill\ncurrent: O\nnext: I\nXX........");
        SF_CONTAINS(rig.window.windowHandle()->title(), "A [*] drill");
        SF_CONTAINS(rig.named<QLabel>("Place in the game")->text(), "A position");
        QVERIFY((rig.board->picture()[{4, 0}] == Tile{'O', Tile::Look::Preview}));
        rig.trigger(Action::CopyGameFumen);
        QCOMPARE(readFumen(QGuiApplication::clipboard()->text().toUtf8()).size(), 1);
        rig.trigger(Action::CopyImage);
        const QImage image = QGuiApplication::clipboard()->image();
        QVERIFY(image.pixelColor(4 * 32 + 16, 16) != rig.parts.preferences.theme().well);
        bool showsNext = false;
        for (int y = 0; y < 100; ++y)
            showsNext = showsNext ||
                        image.pixelColor(374, y) == rig.parts.preferences.theme().colourOf('I');
        QVERIFY(showsNext);
    }

    void anEditInMidGameBranchesAndCanBeRetried()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.engine.seek(1500);
        rig.trigger(Action::EditMode);
        rig.trigger(Action::ClearBoard);
        auto* queue = rig.named<QLineEdit>("Queue");
        queue->clear();
        QTest::keyClicks(queue, "iiio");
        rig.trigger(Action::Start);
        rig.time.beats(72 + 204);
        QCOMPARE(rig.engine.game().find(BranchId::Main)->timeline.last(), 2848);
        QCOMPARE(rig.state().piece.type, Tetromino::O);
        QVERIFY(readRecording(writeRecording(rig.engine.game())).game.timeline().lastState() ==
                rig.state());
        type(Qt::Key_T);
        QCOMPARE(rig.state().frame, 1500);
        QCOMPARE(rig.state().tally.stack.height, 0);
    }

    void aPositionThatCannotBePlayedSaysWhy()
    {
        const Sandbox sandbox;
        const Rig rig;
        paste(rig, "current: T\n" + QString("....XX....\n").repeated(22));
        SF_CONTAINS(rig.window.findChild<QLabel*>("problem")->text(),
                    "blocks the place where the T spawns");
        rig.trigger(Action::Start);
        QCOMPARE(rig.session.mode(), Mode::Edit);
        rig.named<QComboBox>("Position's rules")->setCurrentText("Classic");
        SF_CONTAINS(rig.notice(), "22 rows tall");
        QCOMPARE(rig.session.draft().setup.rules, Rules::Modern);
    }

    void fumensArePagedAndBadTextChangesNothing()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.openMovie();
        rig.trigger(Action::CopyGameFumen);
        paste(rig, QGuiApplication::clipboard()->text());
        type(Qt::Key_PageDown);
        QCOMPARE(rows(rig).join("").count(u'O'), 4);
        paste(rig, "v115@vh!");
        SF_CONTAINS(rig.notice(), "character 8");
        QCOMPARE(rig.session.draft().page, 1);
    }

    void aDrillIsPlayedAndItsSpinIsNamed()
    {
        const Sandbox sandbox;
        Rig rig;
        QVERIFY(rig.open(":/puzzles/first-steps/07-T-spin_double.txt"));
        type(Qt::Key_Z);
        sendKey(QEvent::KeyPress, Qt::Key_Down);
        rig.time.beats(60);
        type(Qt::Key_Z);
        type(Qt::Key_Space);
        rig.time.beats(40);
        QCOMPARE(calloutsOf(rig.state()), QStringList{"T-spin double"});
    }
};

SF_TEST_MAIN(editor_test, QApplication, EditorTest)
#include "editor_test.moc"
