#include "history/queries.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "support/foreign_files.h"
#include "support/library_lock.h"
#include "support/support.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace sf;
using namespace sf::test;

class IntakeTest : public QObject {
    Q_OBJECT
    const QString m_clip = testData("video/pal-level-19.mp4");

    /// A library that can be made to fail, without the wait for a real lock.
    struct Store {
        Library library{Library::defaultPath()};
        bool isDown = false;
        LibraryAccess access = [this](const auto& work) {
            if (isDown)
                fail("it is down");
            work(library);
        };
    };

    static Game consoleGame(int pieces, int level = 19)
    {
        Timeline timeline =
            loadGame(level == 19 ? testData("movies/a19_short.fm2")
                                 : SOURCE_FOLDER "/resources/samples/1-the_coach_from_level_18.sfr")
                .timeline();
        timeline.truncate(*frameOfPiece(timeline, pieces + 1) + 8);
        return readGame(filmed(timeline).join()).game;
    }

    static QList<QJsonObject> listedGames()
    {
        QList<QJsonObject> games;
        for (const QByteArray& line : runCli({"library"}).out.split('\n'))
            if (!line.isEmpty())
                games << QJsonDocument::fromJson(line).object();
        return games;
    }

private slots:

    void aGameThatGrowsWhileTheLibraryIsDownEndsAsOneRow()
    {
        const Sandbox sandbox;
        Store store;
        {
            Intake intake(store.access);
            Intake::Receipt part = intake.store({.game = consoleGame(3), .isGrowing = true});
            QVERIFY(part.id != 0);
            store.isDown = true;
            part = intake.store({.game = consoleGame(10), .isGrowing = true}, part);
            part = intake.store({.game = consoleGame(20), .file = "/a.mp4", .player = "Ann"}, part);
            QVERIFY(part.id == 0 && part.isSafe && intake.retry().isEmpty());
            const QFileInfoList files = QDir(Intake::folder()).entryInfoList({"*.sfr"});
            QCOMPARE(files.size(), 1);
            SF_CONTAINS(intake.trouble(), files[0].filePath());
            SF_CONTAINS(intake.trouble(), "it is down");
        }
        store.isDown = false;
        QCOMPARE(Intake(store.access).retry().size(), 1);
        const std::vector<LibraryEntry> entries = store.library.entries();
        QCOMPARE(entries.size(), 1);
        QCOMPARE(entries[0].summary.placements, 20);
        QCOMPARE(entries[0].player + entries[0].file, "Ann/a.mp4");
        QVERIFY(QDir(Intake::folder()).isEmpty());
    }

    void aGameThatNoFileCanHoldWaitsInMemory()
    {
        const Sandbox sandbox;
        Store store;
        writeFile(Intake::folder(), "a file where the folder should be");
        store.isDown = true;
        Intake intake(store.access);
        QVERIFY(!intake.store({consoleGame(5)}).isSafe);
        SF_CONTAINS(intake.trouble(), "will be lost");
        store.isDown = false;
        QCOMPARE(intake.retry().size(), 1);
        QCOMPARE(intake.trouble(), "");
    }

    void aDamagedWaitingFileIsSetAsideAndHoldsUpNoOther()
    {
        const Sandbox sandbox;
        Store store;
        store.isDown = true;
        Intake intake(store.access);
        intake.store({consoleGame(5)});
        writeFile(Intake::folder() + "/a.sfr", "rubbish");
        store.isDown = false;
        QCOMPARE(intake.retry().size(), 1);
        SF_CONTAINS(intake.trouble(), "a.sfr.damaged");
    }

    void aWatchedGameOutlivesALockedLibrary()
    {
        const Sandbox sandbox;
        {
            const LibraryLock lock;
            QProcess watch;
            watch.start(PROGRAM_FOLDER "/stackframe-cli", {"watch", m_clip});
            const auto waitingPlacements = [] {
                int most = 0;
                QStringList replacedMeanwhile;
                for (const QFileInfo& file : QDir(Intake::folder()).entryInfoList({"*.sfr"}))
                    tolerate(replacedMeanwhile, [&] {
                        most = summaryOf(loadGame(file.filePath())).placements.value_or(0);
                    });
                return most;
            };
            QTRY_COMPARE_WITH_TIMEOUT(waitingPlacements(), 12, 60'000);
            watch.terminate();
            QVERIFY(watch.waitForFinished());
            QCOMPARE(watch.exitCode(), 1);
            SF_CONTAINS(watch.readAllStandardError(), Intake::folder());
        }
        const QList<QJsonObject> games = listedGames();
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0]["placements"], 12);
    }

    void namesAreAddedAndStoredGamesKeepTheirPlayers()
    {
        const Sandbox sandbox;
        const QString folder = sandbox.path("games");
        makeFolder(folder);
        writeFile(folder + "/a.ngf", readFile(testData("video/pal-level-19.ngf")));
        QCOMPARE(runCli({"import", folder, "--player", "Alice", "--me", "ann"}).code, 0);
        writeFile(folder + "/b.ngf",
                  filmed(loadGame(testData("movies/a19_short.fm2")).timeline()).join());
        QCOMPARE(runCli({"import", folder, "--player", "Carol", "--me", "bob, Ann"}).code, 0);
        Library library(Library::defaultPath());
        QCOMPARE(library.players().ownNames(), QStringList({"ann", "bob"}));
        QCOMPARE(library.entryOf(1)->player + library.entryOf(2)->player, "AliceCarol");
    }

    void onlyTheChosenSideIsTheUsers()
    {
        const Sandbox sandbox;
        Store store;
        Intake intake(store.access);
        ListedFile file{"two.mp4"};
        for (const int side : {1, 2})
            file.games.push_back({.load = [side] {
                const auto seen = consoleGame(9, 17 + side).timeline().past();
                Venue venue = seen->venue();
                venue.side = side;
                return LoadedGame{Game::observed(std::make_shared<const Observation>(
                    seen->setup(), venue,
                    std::vector(seen->sightings().begin(), seen->sightings().end())))};
            }});
        const auto owned = [&] {
            return std::pair(store.library.entryOf(1)->isOwn, store.library.entryOf(2)->isOwn);
        };
        QCOMPARE(importFile(intake, file, {.player = "Carol"}).shared.at(0).sides, 2);
        QCOMPARE(owned(), std::pair(false, false));
        QVERIFY(store.library.entryOf(1)->player != store.library.entryOf(2)->player);
        QVERIFY(importFile(intake, file).shared.empty());
        importFile(intake, file, {.side = 2});
        QCOMPARE(owned(), std::pair(false, true));
        importFile(intake, file, {"Carol", 2});
        QCOMPARE(owned(), std::pair(false, true));
    }

    void ctrlCKeepsTheFinishedGamesOfAVideo()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const QString video = sandbox.path("twice.mp4");
        QCOMPARE(
            runProgram("ffmpeg", {"-stream_loop", "1", "-i", m_clip, "-c", "copy", video}).code, 0);
        // As from a terminal, the signal reaches both programs. It comes during the second game.
        writeFile(sandbox.path("ffmpeg"),
                  "#!/bin/sh\n'" + QStandardPaths::findExecutable("ffmpeg").toUtf8() +
                      "' \"$@\" || exit\ncase \"$*\" in *crop=*) kill -INT $PPID $$;; esac\n");
        QFile::setPermissions(sandbox.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path({}).toUtf8());
        const Outcome outcome = runCli({"import", video});
        QVERIFY(outcome.code != 0);
        SF_CONTAINS(outcome.err, "the finished games are kept");
        QCOMPARE(listedGames().value(0)["placements"], 12);
    }

    void aReadingThatBrokeOffIsReportedAndItsGamesAreKept()
    {
        const Sandbox sandbox;
        Store store;
        Intake intake(store.access);
        const ListedGame game{.load = [] { return LoadedGame{consoleGame(5)}; },
                              .isCutShort = true};
        const ImportReport report = importFile(intake, {"long.mp4", {game}});
        QCOMPARE(report.stored, 1);
        QCOMPARE(report.brokenOff, QStringList{"long.mp4"});
    }

    void aStoppedImportKeepsWhatItHasStored()
    {
        const Sandbox sandbox;
        Store store;
        Intake intake(store.access);
        const QStringList files{testData("video/pal-level-19.ngf"), m_clip};
        const ImportReport report = importFiles(
            intake, files, {.progress = [&](int, int) { return store.library.entries().empty(); }});
        QCOMPARE(report.stored, 1);
        QCOMPARE(report.left, QStringList{m_clip});
        QCOMPARE(report.problems, QStringList());
    }
};

SF_TEST_MAIN(intake_test, QCoreApplication, IntakeTest)
#include "intake_test.moc"
