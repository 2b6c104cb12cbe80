#include "qt/library_service.h"
#include "storage/files.h"
#include "storage/salvage.h"
#include "support/support.h"

#include <QSignalSpy>
using namespace sf;
using namespace sf::test;

class LibraryTest : public QObject {
    Q_OBJECT
    const Game m_finished = loadGame(testData("movies/a19_short.fm2"));
private slots:

    void storesListsLoadsAndDeletes()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        LibraryRow older{.started = 1000};
        LibraryRow newer{.started = 2000};
        library.store(newer, Game::fresh({}), false);
        library.store(older, m_finished, false);
        library.store(newer, Game::fresh({}), false);
        QCOMPARE(library.entries().size(), 2);
        QCOMPARE(library.entries()[0].id, newer.id);
        QVERIFY(library.load(older.id).first.game.timeline().lastState() ==
                m_finished.timeline().lastState());
        library.remove({older.id});
        SF_CONTAINS(errorOf([&] { library.load(older.id); }), "no longer in the library");
    }

    void practiceNeverCostsAHighScore()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        LibraryRow row;
        Game game = m_finished;
        library.store(row, game, false);
        game.continueFrom(1000);
        library.store(row, game, false);
        library.store(row, game, false);
        QCOMPARE(library.entries().size(), 2);
        QCOMPARE(library.bestOf("Classic NTSC A-type", 0).value_or(Summary()).score, 13'265);
        QVERIFY(!library.bestOf("Classic NTSC A-type", 1));
    }

    void twoProgramsShareItWithoutOverwritingEachOther()
    {
        const Sandbox sandbox;
        auto first = std::make_unique<Library>(Library::defaultPath());
        Library second(Library::defaultPath());
        LibraryRow mine;
        first->store(mine, Game::fresh({}), true);
        LibraryRow theirs = second.load(mine.id).second;
        first->store(mine, Game::fresh({}), true);
        second.store(theirs, m_finished, false);
        QVERIFY(theirs.id != mine.id);
        QVERIFY(!second.takeInterrupted());
        first.reset();
        QCOMPARE(second.takeInterrupted().value_or(LibraryEntry()).id, mine.id);
        QVERIFY(!second.takeInterrupted());
    }

    void aSampleOfVersion1StillOpensAndANewerOneIsLeftAlone()
    {
        const Sandbox sandbox;
        QByteArray bytes = readFile(testData("version-1/library.sqlite"));
        writeFile(sandbox.path("old"), bytes);
        QCOMPARE(Library(sandbox.path("old")).load(1).first.game.timeline().lastState().score,
                 13'265);
        QVERIFY(QFile::exists(sandbox.path("old.version-1")));
        QVERIFY(Library(sandbox.path("old")).drafts().all().empty());
        bytes[63] = 99; // The low byte of SQLite's user_version.
        writeFile(sandbox.path("new"), bytes);
        SF_CONTAINS(errorOf([&] { const Library library(sandbox.path("new")); }),
                    "version 99, from a newer Stackframe");
        QCOMPARE(readFile(sandbox.path("new")), bytes);
    }

    void aDamagedLibraryIsSetAsideWhole()
    {
        const Sandbox sandbox;
        const QByteArray rubbish(5000, 'x');
        writeFile(sandbox.path("library"), rubbish);
        LibraryService service(sandbox.path("library"));
        const QSignalSpy replaced(&service, &LibraryService::replaced);
        service.run([this](Library& library) {
            LibraryRow row;
            library.store(row, m_finished, false);
        });
        service.finish();
        SF_CONTAINS(replaced.value(0).value(0).toString(), "the library is damaged");
        QCOMPARE(readFile(sandbox.path("library.damaged")), rubbish);
        QCOMPARE(Library(sandbox.path("library")).entries().size(), 1);
    }

    void whicheverPageIsWipedTheBackupAndTheReadableRowsAreKept()
    {
        const Sandbox sandbox;
        constexpr int games = 60;
        constexpr int sinceBackup = 10;
        constexpr qsizetype pageSize = 4096;
        {
            Library library(sandbox.path("whole"));
            Game longer = m_finished;
            longer.setBookmark({500, "spills over several pages", std::string(9000, 'n')});
            for (int game = 0; game <= games; ++game) {
                LibraryRow row{.started = 1000 + game};
                library.store(row, game % 20 == 0 ? longer : m_finished, false);
                if (game == games - sinceBackup)
                    library.backUpIfDue();
            }
            library.remove({21});
            LibraryRow row;
            library.drafts().store(row, readPosition("XX........"), false);
        }
        const QByteArray whole = readFile(sandbox.path("whole"));
        int wholeRescues = 0;
        for (qsizetype start = 0; start < whole.size(); start += pageSize) {
            const QString path = sandbox.path(QString::number(start));
            writeFile(sandbox.path("wiped"),
                      QByteArray(whole).replace(start, pageSize, QByteArray(pageSize, '\0')));
            QVERIFY(QFile::copy(Library::backupPathOf(sandbox.path("whole")),
                                Library::backupPathOf(path)));
            const Salvage salvage = salvageLibrary(sandbox.path("wiped"), path);
            QVERIFY(salvage.games >= games - sinceBackup);
            wholeRescues += salvage.games == games && salvage.drafts == 1 ? 1 : 0;
            Library library(path);
            QCOMPARE(library.entries().size(), salvage.games);
            for (const LibraryEntry& entry : library.entries()) {
                QCOMPARE(entry.summary.score, 13'265);
                QCOMPARE(library.load(entry.id).first.warnings, QStringList());
            }
        }
        // Most pages hold only what the backup has too.
        QVERIFY(wholeRescues > whole.size() / pageSize / 2);
    }

    void aFolderThatCannotBeMadeIsReported()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("file"), {});
        LibraryService service(sandbox.path("file/library"));
        const QSignalSpy failed(&service, &LibraryService::failed);
        service.run([](Library& library) { library.entries(); });
        service.finish();
        SF_CONTAINS(failed.value(0).value(0).toString(),
                    "the folder cannot be made: " + toQt(std::generic_category().message(ENOTDIR)));
    }
};

SF_TEST_MAIN(library_test, QCoreApplication, LibraryTest)
#include "library_test.moc"
