#include "storage/files.h"
#include "support/foreign_files.h"
#include "ui/rig.h"
#include "video/mirror.h"
#include "video/reading_cards.h"

#include <QComboBox>
#include <QToolButton>

using namespace sf;
using namespace sf::test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:

    void aLongReadingShowsItsBoardOutsidePlayAndStops()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.opener().read("long.mp4", [](Reading& reading) {
            const ImportAudience audience = reading.audience();
            audience.showBoard(Memory({10, 20}));
            while (audience.progress(61, 3600))
                QThread::msleep(5);
            return Opener::Sequel();
        });
        const QRect board = rig.board->geometry();
        const auto* cards = rig.find<ReadingCards>();
        QVERIFY(!cards->isVisible());
        QTRY_VERIFY(cards->isVisible() && cards->findChild<Mirror*>()->isVisible());
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(rig.board->geometry(), board);
        rig.start(Rules::Casual);
        QVERIFY(!cards->isVisible());
        rig.session.transport().stop();
        rig.named<QToolButton>("Stop reading")->click();
        finishReading(rig.session);
        QVERIFY(!cards->isVisible());
    }

    void aFactThatTheCaptureLeavesOpenIsAskedForAndTheAnswerIsKept()
    {
        const Sandbox sandbox;
        Rig rig;
        // On level 9 both regions take a tenth of a second for a row.
        Timeline played = Game::fresh(setupOf(Rules::Classic, 9)).timeline();
        while (played.lastState().tally.locks < 6)
            played.append({});
        writeFile(sandbox.path("game.ngf"), filmed(played).join());
        QVERIFY(rig.open(sandbox.path("game.ngf")));
        Notices& notices = rig.session.notices();
        SF_CONTAINS(notices.textOf(Notices::Topic::ConsoleFacts), "NTSC or PAL");
        rig.onDialog([](QDialog* dialog) {
            dialog->findChild<QComboBox*>()->setCurrentIndex(1);
            dialog->accept();
        });
        notices.acceptOffer(Notices::Topic::ConsoleFacts);
        QCOMPARE(notices.textOf(Notices::Topic::ConsoleFacts), "");
        rig.start(Rules::Casual);
        QVERIFY(rig.open(sandbox.path("game.ngf")));
        QTRY_COMPARE(rig.session.game().setup().classic.region, Region::Pal);
        QCOMPARE(notices.textOf(Notices::Topic::ConsoleFacts), "");
    }

    void aVideoOpensAndItsPictureIsFetchedOffTheWindowsThread()
    {
        const Sandbox sandbox;
        Rig rig;
        const QString path = sandbox.path("clip.mp4");
        writeFile(path, readFile(testData("video/pal-level-19.mp4")));
        QVERIFY(rig.open(path));
        QString title;
        rig.trigger(Action::ShowVideo);
        QVERIFY(rig.session.opener().isReading());
        rig.onDialog([&](QDialog* dialog) {
            title = dialog->windowTitle();
            dialog->reject();
        });
        finishReading(rig.session);
        SF_CONTAINS(title, "clip.mp4 at 0:01");
        QFile::remove(path);
        rig.trigger(Action::ShowVideo);
        finishReading(rig.session);
        SF_CONTAINS(rig.notice(), "no longer there");
    }
};

SF_TEST_MAIN(opening_test, QApplication, OpeningTest)
#include "opening_test.moc"
