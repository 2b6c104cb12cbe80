#include "formats/recording/observation_json.h"
#include "formats/recording/recording.h"
#include "storage/backlog.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "storage/library.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QProcess>

using namespace sf;
using namespace sf::test;

class ImportsTest : public QObject {
    Q_OBJECT

    static QByteArray capture()
    {
        return filmed(loadGame(testData("movies/a19_short.fm2")).timeline()).join();
    }

    static QStringList notesOf(const Game& game)
    {
        QStringList notes;
        for (const Bookmark& bookmark : game.current().bookmarks)
            notes << toQt(bookmark.note);
        notes.sort();
        return notes;
    }

private slots:

    void theDoublesOfVersion4AreMergedWithAllTheirNotes()
    {
        const Sandbox sandbox;
        {
            Database old(sandbox.path("library"));
            old.migrate(libraryMigrations().first(4));
            int id = 0;
            for (const auto& [frame, note] :
                 {std::pair(50, "a"), {50, "b"}, {90, "c"}, {50, "a"}}) {
                Game game = readGame(capture()).game;
                game.setBookmark({frame, "name", note});
                old.run(
                    "INSERT INTO games (id, revision, started, fingerprint) VALUES (?, 1, 5, ?)",
                    {++id, fingerprintOf(*game.timeline().past())});
                old.run("INSERT INTO recordings VALUES (?, ?)", {id, writeRecording(game)});
            }
        }
        Library library(sandbox.path("library"));
        QCOMPARE(library.entries().size(), 1);
        QCOMPARE(notesOf(library.load(1).first.game), QStringList({"a", "b", "c"}));
        QVERIFY(!library.import(readGame(capture()).game));
    }

    void aGameThatAnEarlierReleaseReadDifferentlyIsKnownAgain()
    {
        const Sandbox sandbox;
        const Game game = readGame(capture()).game;
        const QVariantList figures{game.timeline().last(),
                                   qint64{game.timeline().lastState().score}};
        const QString insert = "INSERT INTO games (source, fingerprint, last_frame, score) VALUES "
                               "('NestrisChamps', 'other', ?, ?)";
        {
            Database old(sandbox.path("old"));
            old.migrate(libraryMigrations().first(4));
            old.run(insert, figures);
        }
        QCOMPARE(Library(sandbox.path("old")).idOfImported(game), 1);

        // A game of this release with the same length and score is another game.
        Library library(sandbox.path("new"));
        Database(sandbox.path("new")).run(insert, figures);
        QVERIFY(library.import(game));
    }

    void twoCopiesOfAnImportedGameShareOneRowAndKeepTheirNotes()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library"));
        std::array<LibraryRow, 2> rows;
        std::array games{readGame(capture()).game, readGame(capture()).game};
        for (int note = 0; note < 4; ++note) {
            games[note % 2].setBookmark({10 * note + 10, "", std::to_string(note)});
            library.store(rows[note % 2], games[note % 2], false);
        }
        QCOMPARE(library.entries().size(), 1);
        QCOMPARE(notesOf(library.copyOf(games[0]).first.game), QStringList({"0", "1", "2", "3"}));
    }

    void twoImportsAtOnceStoreEachGameOnce()
    {
        const Sandbox sandbox;
        makeFolder(sandbox.path("games"));
        for (int seed = 1; seed <= 60; ++seed)
            writeFile(sandbox.path(QString("games/%1.ttr").arg(seed)),
                      tetrioSolo(tetrioRun(3, {{"seed", 1000 * seed}})));
        std::array<QProcess, 2> imports;
        for (QProcess& import : imports)
            import.start(PROGRAM_FOLDER "/stackframe-cli", {"import", sandbox.path("games")});
        for (QProcess& import : imports)
            QVERIFY2(import.waitForFinished() && import.exitCode() == 0,
                     import.readAllStandardError());
        QCOMPARE(Library(Library::defaultPath()).entries().size(), 60);
    }

    void anUnfinishedRecordingBesideTheFinishedOneIsLeftOut()
    {
        const Sandbox sandbox;
        makeFolder(sandbox.path("games"));
        for (const QString name : {"g.ngf", "g.ngf.part", "h.ngf.part"})
            writeFile(sandbox.path("games/" + name), "");
        QCOMPARE(importableFiles({sandbox.path("games")}),
                 QStringList({sandbox.path("games/g.ngf"), sandbox.path("games/h.ngf.part")}));
    }

    void aGameThatDoesNotReplayStaysMarkedAndTeachesNothing()
    {
        const Sandbox sandbox;
        QJsonObject run = tetrioRun(9);
        run["results"] = tetrioRun(6)["results"];
        Library library(sandbox.path("library"));
        library.import(readGame(tetrioSolo(run)).game);
        QVERIFY(library.entries().at(0).summary.doubtful && library.studies().careers().empty());
        QCOMPARE(library.reviews().backlog().games, 0);
        SF_CONTAINS(library.load(1).first.warnings.join(""), "does not replay");
    }

    void aReviewKeepsItsHandAndAnOlderCoachsIsMadeAfresh()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library"));
        const Game game = readGame(capture()).game;
        library.import(game);
        const QString digest = digestOf(game.timeline());
        library.reviews().store(digest, {.verdicts = {Verdict()}, .version = 1});
        Database(sandbox.path("library")).run("UPDATE reviews SET studied = 1");
        const HandChoice hands{{.technique = Technique::Das, .reaction = 21}, false};
        studyLibrary(library, Coach(), hands, [](int) {});
        const Review review = library.reviews().find(digest).value();
        QVERIFY(review.verdicts.size() > 20 && review.isCurrentFor(game.setup(), hands.usual));
        QVERIFY(!review.isCurrentFor(game.setup(), {}));
        QCOMPARE(library.reviews().backlog().games, 0);
    }

    void aGameThatGoesOnInTwoWindowsRanksOnce()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library"));
        Game game = Game::fresh(setupOf(Rules::Classic, 19));
        game.timeline().append({});
        LibraryRow first;
        library.store(first, game, true);
        LibraryRow second = first;
        while (!game.timeline().lastState().ended()) {
            game.timeline().append({});
            if (game.timeline().last() % 100 == 0 || game.timeline().lastState().ended())
                for (LibraryRow* row : {&first, &second})
                    library.store(*row, game, true);
        }
        const std::vector<LibraryEntry> entries = library.entries();
        QCOMPARE(entries.size(), 2);
        QCOMPARE(std::ranges::count_if(
                     entries, [](const LibraryEntry& entry) { return entry.summary.counts(); }),
                 1);
    }
};

SF_TEST_MAIN(imports_test, QCoreApplication, ImportsTest)
#include "imports_test.moc"
