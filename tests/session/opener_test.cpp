#include "session/desk.h"
#include "session/folder_watcher.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/library_lock.h"

using namespace sf;
using namespace sf::test;
using Topic = Notices::Topic;

class OpenerTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::milliseconds settling{20};
    static constexpr int patience = 30'000;

    static ImportReport imported(Desk& desk, const QStringList& paths)
    {
        const QSignalSpy reports(&desk.session.opener(), &Opener::imported);
        desk.session.opener().open(paths);
        finishReading(desk.session);
        return reports.value(0).value(0).value<ImportReport>();
    }

private slots:

    void aFileIsReadOnAnotherThreadAndASmallOneShowsNoProgress()
    {
        const Sandbox sandbox;
        Desk desk;
        const QSignalSpy shown(&desk.session.opener(), &Opener::takingLong);
        desk.session.open(testData("movies/a19_short.fm2"));
        QCOMPARE(desk.session.mode(), Mode::Play);
        finishReading(desk.session);
        QCOMPARE(desk.session.mode(), Mode::Review);
        QCoreApplication::processEvents();
        QVERIFY(shown.isEmpty());
    }

    void aLongReadingHoldsUpNoOtherAndCanBeStopped()
    {
        const Sandbox sandbox;
        Desk desk;
        Opener& opener = desk.session.opener();
        opener.read("endless", [](Reading& reading) -> Opener::Sequel {
            while (!reading.isStopped())
                QThread::msleep(1);
            fail("nothing was found");
        });
        QSignalSpy shown(&opener, &Opener::takingLong);
        desk.session.open(testData("movies/a19_short.fm2"));
        QTRY_COMPARE(desk.session.mode(), Mode::Review);
        QTRY_VERIFY(!shown.isEmpty());
        const QSignalSpy said(&desk.session.notices(), &Notices::confirmed);
        shown[0][0].value<Reading*>()->stop();
        finishReading(desk.session);
        QCOMPARE(said.last()[0], "The reading of endless was stopped");
        QCOMPARE(desk.notice(), "");
    }

    void whatArrivesDuringPlayOrADialogIsOfferedAndNotForced()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.session.open(testData("movies/a19_short.fm2"));
        desk.start(Rules::Casual);
        finishReading(desk.session);
        QVERIFY(desk.engine.isLive());
        desk.prompter.hasDialog = true;
        QVERIFY(!desk.open(testData("version-1/casual.sfr")));
        SF_CONTAINS(desk.notice(Topic::ReadingDone), "casual.sfr");
        desk.session.notices().dismiss(Topic::ReadingDone);
        SF_CONTAINS(desk.notice(Topic::ReadingDone), "a19_short.fm2");
        desk.session.notices().acceptOffer(Topic::ReadingDone);
        QCOMPARE(desk.engine.timeline().last(), 2848);
        QCOMPARE(desk.notice(Topic::ReadingDone), "");
    }

    void aFolderIsImportedAndEachProblemNamesItsFile()
    {
        const Sandbox sandbox;
        makeFolder(sandbox.path("games/old"));
        writeFile(sandbox.path("games/a.NGF"), readFile(testData("video/pal-level-19.ngf")));
        writeFile(sandbox.path("games/b.ttr"), "{}");
        writeFile(sandbox.path("games/notes.txt"), "not a game");
        writeFile(sandbox.path("games/old/c.ttrm"), tetrioMatch());
        Desk desk;
        const ImportReport report = imported(desk, {sandbox.path("games")});
        QCOMPARE(report.stored, 4);
        QCOMPARE(report.known, 1); // The run that both rounds have.
        SF_CONTAINS(report.problems.join(' '), "b.ttr: ");
        QCOMPARE(imported(desk, {sandbox.path("games/old"), sandbox.path("games/a.NGF")}).known, 5);
    }

    void anOpenedGameThatTheLibraryCannotTakeIsStoredAtTheNextStart()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("a.ttr"), tetrioSolo(tetrioRun(3)));
        {
            const LibraryLock lock;
            Desk desk;
            QVERIFY(desk.open(sandbox.path("a.ttr")));
            QTRY_VERIFY_WITH_TIMEOUT(desk.notice(Topic::GamesWaiting).contains(Intake::folder()),
                                     patience);
            QCOMPARE(desk.notice(), "");
        }
        Desk desk;
        desk.session.opener().intake().finish();
        QCOMPARE(desk.storedGames().at(0).file, sandbox.path("a.ttr"));
    }

    void quittingAsksAboutAGameThatIsOnlyInMemory()
    {
        const Sandbox sandbox;
        writeFile(dataFolder(), "a file where the folder should be");
        writeFile(sandbox.path("a.ttrm"), tetrioMatch());
        Desk desk;
        QCOMPARE(imported(desk, {sandbox.path({})}).waiting, 4);
        desk.session.opener().intake().finish();
        SF_CONTAINS(desk.notice(Topic::GamesWaiting), "will be lost");
        QVERIFY(!desk.session.quit());
        desk.prompter.aboutUnsaved = Prompter::Unsaved::Save;
        desk.prompter.path = sandbox.path("saved.sfr");
        QVERIFY(desk.session.quit());
        QVERIFY(loadGame(desk.prompter.path).timeline().past());
    }

    void aWatchedVideoWaitsForFfmpegAcrossARestart()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const QString folder = sandbox.path("games");
        makeFolder(folder);
        writeFile(folder + "/notes.txt", "not a game");
        writeFile(folder + "/bad.ttr", "{}");
        writeFile(folder + "/a.mp4", readFile(testData("video/pal-level-19.mp4")));
        Desk desk;
        FolderWatcher::Mark mark;
        const auto start = [&] {
            auto watcher = std::make_unique<FolderWatcher>(desk.session.opener(),
                                                           desk.session.notices(), settling);
            connect(watcher.get(), &FolderWatcher::moved, [&](const auto& moved) { mark = moved; });
            watcher->watch(folder, mark);
            return watcher;
        };
        {
            const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
            qputenv("PATH", sandbox.path("nothing").toUtf8());
            const auto watcher = start();
            QTRY_VERIFY_WITH_TIMEOUT(desk.notice(Topic::WatchedFolder).contains("ffmpeg"),
                                     patience);
            SF_CONTAINS(desk.notice(Topic::WatchedFolder), "bad.ttr: ");
            QCOMPARE(mark.retries, QStringList{"a.mp4"});
            finishReading(desk.session);
        }
        const auto watcher = start();
        QTRY_VERIFY_WITH_TIMEOUT(mark.retries.isEmpty(), patience);
        QCOMPARE(desk.storedGames().size(), 1);
    }

    void aWatchedFolderCanBeDeletedAndMadeAgain()
    {
        const Sandbox sandbox;
        const QString folder = sandbox.path("games");
        makeFolder(folder);
        Desk desk;
        FolderWatcher watcher(desk.session.opener(), desk.session.notices(), settling);
        watcher.watch(folder, {});
        QDir(folder).removeRecursively();
        QTRY_VERIFY(desk.notice(Topic::WatchedFolder).contains("is missing"));
        makeFolder(folder);
        const QSignalSpy moved(&watcher, &FolderWatcher::moved);
        writeFile(folder + "/a.ttr", tetrioSolo(tetrioRun(3)));
        QTRY_VERIFY_WITH_TIMEOUT(!moved.isEmpty(), patience);
        QCOMPARE(desk.storedGames().size(), 1);
        QCOMPARE(desk.notice(Topic::WatchedFolder), "");
    }

    void aWatchedFileWaitsForALockedLibrary()
    {
        const Sandbox sandbox;
        makeFolder(sandbox.path("games"));
        writeFile(sandbox.path("games/a.ttr"), tetrioSolo(tetrioRun(3)));
        Desk desk;
        FolderWatcher watcher(desk.session.opener(), desk.session.notices(), settling);
        {
            const LibraryLock lock;
            watcher.watch(sandbox.path("games"), {});
            QTRY_VERIFY_WITH_TIMEOUT(desk.notice(Topic::GamesWaiting).contains("locked"), patience);
        }
        QTRY_COMPARE_WITH_TIMEOUT(desk.notice(Topic::GamesWaiting), "", patience);
        QCOMPARE(desk.storedGames().size(), 1);
    }
};

SF_TEST_MAIN(opener_test, QCoreApplication, OpenerTest)
#include "opener_test.moc"
