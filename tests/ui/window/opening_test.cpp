#include "storage/files.h"
#include "ui/rig.h"
#include "video/mirror.h"
#include "video/reading_cards.h"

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
