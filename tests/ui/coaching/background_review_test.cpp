#include "library/library_window.h"
#include "storage/files.h"
#include "ui/rig.h"

#include <QComboBox>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class BackgroundReviewTest : public QObject {
    Q_OBJECT

    /// A library of the first release, with one finished game.
    static void makeOldLibrary()
    {
        makeFolder(dataFolder());
        writeFile(Library::defaultPath(), readFile(testData("version-1/library.sqlite")));
    }

    static bool isReviewed()
    {
        return Library(Library::defaultPath()).entries().back().accuracy.has_value();
    }

private slots:

    void nothingIsReviewedDuringPlayOrAPause()
    {
        const Sandbox sandbox;
        makeOldLibrary();
        Rig rig;
        BackgroundReview& reviewer = rig.parts.backgroundReview;
        reviewer.setWatched(true);
        reviewer.setWatched(false);
        rig.parts.library.finish();
        QVERIFY(reviewer.isWorking());
        rig.start(Rules::Classic, 19);
        QVERIFY(!reviewer.isWorking());
        rig.time.beats(10);
        rig.engine.stop();
        QTest::qWait(1500);
        QVERIFY(!reviewer.isWorking() && !isReviewed());

        rig.engine.play();
        rig.time.beats(100'000);
        QTRY_VERIFY_WITH_TIMEOUT(isReviewed() && !reviewer.isWorking(), 60'000);
        // The game that has just ended has its verdicts without anyone asking.
        QTRY_VERIFY(rig.parts.review.review().has_value());
        QVERIFY(rig.session.game().ranks());
    }

    void theReviewThatIsWaitedForComesFirst()
    {
        const Sandbox sandbox;
        makeOldLibrary();
        Rig rig;
        rig.openMovie();
        rig.parts.backgroundReview.setWatched(true);
        rig.parts.library.finish();
        QVERIFY(rig.parts.backgroundReview.isWorking());
        rig.trigger(Action::ReviewGame);
        QVERIFY(rig.parts.review.isRunning() && !rig.parts.backgroundReview.isWorking());
        QTRY_VERIFY_WITH_TIMEOUT(isReviewed(), 60'000);
    }

    void aReviewOutlivesTheWindow()
    {
        const Sandbox sandbox;
        std::size_t verdicts = 0;
        {
            Rig rig;
            rig.openMovie();
            rig.trigger(Action::ReviewGame);
            rig.parts.coach.finish();
            verdicts = rig.parts.review.review()->verdicts.size();
        }
        Rig rig;
        rig.openMovie();
        rig.parts.library.finish();
        QCOMPARE(rig.parts.review.review().value_or(Review()).verdicts.size(), verdicts);
    }

    void youShowsAGameOfAnOldLibraryOnceItHasBeenRead()
    {
        const Sandbox sandbox;
        makeOldLibrary();
        const Rig rig;
        rig.trigger(Action::You);
        QTRY_COMPARE_WITH_TIMEOUT(rig.named<QComboBox>("Mode")->currentText(),
                                  "Classic NTSC A-type · 1 game", 30'000);
        SF_CONTAINS(rig.named<QWidget>("Records and usual figures")->accessibleDescription(),
                    "Score from level 19 13,265");
    }
};

SF_TEST_MAIN(background_review_test, QApplication, BackgroundReviewTest)
#include "background_review_test.moc"
