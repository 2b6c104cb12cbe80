#include "formats/recording/recording.h"
#include "storage/files.h"
#include "storage/library.h"
#include "storage/old_reasons.h"
#include "storage/review_text.h"
#include "storage/salvage.h"
#include "support/support.h"

#include <QJsonDocument>
using namespace sf;
using namespace sf::test;

class ProgressTest : public QObject {
    Q_OBJECT

    const Game m_finished = loadGame(testData("movies/a19_short.fm2"));
    const QDate m_today{2026, 3, 1};

    static qint64 store(Library& library, const Game& game)
    {
        LibraryRow row{.started = 1};
        library.store(row, game, false);
        return row.id;
    }

    static MistakePuzzle mistake(Frame frame, const Finding* reason, bool isFair)
    {
        const Scene scene = readPosition("current: O\nanswer: O a1 b1 a2 b2");
        return {{.frame = frame, .loss = 1.0 * frame, .grade = Grade::Mistake, .finding = reason},
                scene.setup,
                scene.position,
                *scene.puzzle,
                isFair};
    }

    static QStringList framesOf(const std::vector<StoredPuzzle>& puzzles)
    {
        QStringList frames;
        for (const StoredPuzzle& puzzle : puzzles)
            frames << puzzle.name.section(u':', -1);
        return frames;
    }

private slots:

    void aReviewIsKeptForEveryCopyOfItsPlayAndForNoOther()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        Review review = *reviewGame(m_finished.timeline(), Coach(), [](int, int) { return true; });
        review.verdicts[3].slip = Slip{700, 4, 2, 10};
        const qint64 id = store(library, m_finished);
        QCOMPARE(library.reviews().backlog().newest, id);
        library.reviews().store(digestOf(m_finished.timeline()), review);
        QCOMPARE(library.entries().at(0).accuracy, review.accuracy);
        QCOMPARE(library.reviews().backlog().games, 1);
        library.reviews().markStudied(library.digestOfGame(id));
        QCOMPARE(library.reviews().backlog().games, 0);

        Game copy = readRecording(writeRecording(m_finished)).game;
        copy.setBookmark({500, "a bookmark", {}});
        const Review found = library.reviews().find(digestOf(copy.timeline())).value_or(Review());
        QCOMPARE(found.verdicts.size(), review.verdicts.size());
        for (std::size_t index = 0; index < found.verdicts.size(); ++index) {
            const Verdict& a = found.verdicts[index];
            const Verdict& b = review.verdicts[index];
            QVERIFY(std::tie(a.frame, a.lock, a.number, a.played, a.best, a.grade, a.finding,
                             a.misdrop) == std::tie(b.frame, b.lock, b.number, b.played, b.best,
                                                    b.grade, b.finding, b.misdrop));
            QVERIFY(std::abs(a.loss - b.loss) + std::abs(a.expected - b.expected) +
                        std::abs(a.luck - b.luck) <
                    0.02);
        }
        QCOMPARE(sentenceFor(*found.verdicts[3].slip), sentenceFor(*review.verdicts[3].slip));
        SF_CONTAINS(errorOf([&] { readReview(writeReview(review).chopped(9)); }), "damaged");

        const qint64 second = store(library, copy);
        library.remove({id});
        QVERIFY(library.entries().at(0).accuracy);
        library.remove({second});
        QVERIFY(!library.reviews().find(digestOf(copy.timeline())));
        copy.continueFrom(1000);
        QVERIFY(digestOf(copy.timeline()) != digestOf(m_finished.timeline()));
    }

    void oldGamesGainTheNewColumns()
    {
        const Sandbox sandbox;
        makeFolder(dataFolder());
        writeFile(Library::defaultPath(), readFile(testData("version-1/library.sqlite")));
        QVERIFY(!Library(Library::defaultPath()).entries().at(0).summary.startLevel);
        QVERIFY(Library(Library::defaultPath()).bestOf("Classic NTSC A-type", 0, 19));
        const QJsonObject line = QJsonDocument::fromJson(runCli({"library"}).out).object();
        QCOMPARE(line["start_level"], 19);
        QVERIFY(line["seed"].isString() && line["tetris_rate"].isDouble() &&
                !line.contains("accuracy"));
        QCOMPARE(Library(Library::defaultPath()).reviews().backlog().games, 1);
    }

    void aGameThatCannotBeReadHoldsUpNoOther()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        store(library, m_finished);
        store(library, m_finished);
        Database database(Library::defaultPath());
        database.run("UPDATE games SET digest = NULL, start_level = NULL");
        database.run("UPDATE recordings SET sfr = 'rubbish' WHERE id = 2");
        QVERIFY(library.hasOldGames());
        library.completeOldGames();
        QVERIFY(!library.hasOldGames());
        QCOMPARE(library.reviews().backlog().games, 1);
        QCOMPARE(library.entries().size(), 2);
    }

    void bestsGoByStartLevelAndATypedSeedSetsNone()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        Game typed = m_finished;
        typed.setProvenance({.typedSeed = true});
        store(library, typed);
        QVERIFY(!library.bestOf("Classic NTSC A-type", 0, 19));
        store(library, m_finished);
        QVERIFY(library.bestOf("Classic NTSC A-type", 0, 19));
        QVERIFY(!library.bestOf("Classic NTSC A-type", 0, 18));
    }

    void onlyAQuickRestartIsAborted()
    {
        Game game = m_finished;
        QVERIFY(!summaryOf(game).aborted);
        game.timeline().truncate(movesOf(game.timeline())[19].lock);
        QVERIFY(!summaryOf(game).aborted);
        game.timeline().truncate(game.timeline().last() - 1);
        QVERIFY(summaryOf(game).aborted);
        game.setBookmark({500, "worth keeping", {}});
        QVERIFY(!summaryOf(game).aborted);
    }

    void puzzlesThatWereStoredUnderAPhraseAreFoundByItsKey()
    {
        const Sandbox sandbox;
        {
            Database old(sandbox.path("library"));
            old.migrate(libraryMigrations().first(6));
            old.run("INSERT INTO games (id, digest) VALUES (1, 'd')");
            for (const char* kind : {"made a hole", "did not get over", "misdrop"})
                old.run(
                    "INSERT INTO puzzles (name, digest, kind, run, fair) VALUES (?, 'd', ?, 2, 1)",
                    {kind, kind});
        }
        Library library(sandbox.path("library"));
        QStringList kinds;
        for (const StoredPuzzle& puzzle : library.puzzles().own(9)) {
            kinds << puzzle.kind;
            QCOMPARE(puzzle.schedule.run, 2);
        }
        QCOMPARE(kinds, QStringList({"misdrop", "hang", "made-hole"}));
        for (const OldReason& reason : std::span(oldReasons).subspan(1))
            QVERIFY2(findingNamed(reason.key) != nullptr, reason.key);
    }

    void mistakesComeBackUntilTheyAreLearntAndOutliveDamage()
    {
        using Try = PuzzleStore::Try;
        const Sandbox sandbox;
        {
            Library library(sandbox.path("library"));
            const qint64 id = store(library, m_finished);
            PuzzleStore puzzles = library.puzzles();
            std::vector<MistakePuzzle> mistakes{mistake(90, findingNamed("burned"), false),
                                                mistake(80, findingNamed("burned"), false)};
            for (const Frame frame : {0, 1, 2, 3, 4, 5})
                mistakes.push_back(mistake(frame, findingNamed("made-hole"), true));
            puzzles.add(library.digestOfGame(id), {}, mistakes);
            QCOMPARE(framesOf(puzzles.untried(10)), QStringList({"5", "4", "3", "2"}));

            const std::vector<StoredPuzzle> fresh = puzzles.untried(2);
            puzzles.record(fresh[0].name, Try::Missed, m_today);
            puzzles.record(fresh[0].name, Try::SolvedLater, m_today);
            puzzles.record(fresh[1].name, Try::SolvedAtOnce, m_today);
            puzzles.record(":/easy", Try::SolvedAtOnce, m_today);
            puzzles.record(":/hard", Try::Missed, m_today);
            QCOMPARE(puzzles.begunOn(m_today), 4);
            QCOMPARE(framesOf(puzzles.due(m_today, 10)), QStringList());
            QCOMPARE(framesOf(puzzles.due(m_today.addDays(1), 10)), QStringList({"5", "/hard"}));
        }
        salvageLibrary(sandbox.path("library"), sandbox.path("salvaged"));
        QCOMPARE(framesOf(Library(sandbox.path("salvaged")).puzzles().due(m_today.addDays(99), 10)),
                 QStringList({"5", "/hard", "4"}));
    }

    void samplesOfTheNewestVersionsStillOpen()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("library"), readFile(testData("version-4/library.sqlite")));
        Library library(sandbox.path("library"));
        const LibraryEntry entry = library.entries().back();
        QVERIFY(entry.accuracy && entry.summary.startLevel == 18);
        // A change to the digest would part every stored review from its game.
        const Timeline timeline = library.load(entry.id).first.game.timeline();
        QCOMPARE(library.reviews().find(digestOf(timeline)).value_or(Review()).verdicts.size(),
                 movesOf(timeline).size());
        QVERIFY(!library.puzzles().untried(1).empty() &&
                !library.puzzles().due(QDate(2100, 1, 1), 1).empty());
        QStringList kinds;
        Database database(sandbox.path("library"));
        for (QSqlQuery rows =
                 database.run("SELECT kind FROM puzzles WHERE kind <> '' ORDER BY kind");
             rows.next();)
            kinds << rows.value(0).toString();
        QCOMPARE(kinds.join(u' '), "covered-well cut-off-left did-not-clear made-hole misdrop "
                                   "missed-tetris missed-tuck too-high");

        const LoadedGame practice = readRecording(readFile(testData("version-3/classic.sfr")));
        QCOMPARE(practice.warnings, QStringList());
        QCOMPARE(practice.game.setup().classic.floor, 4);
    }
};

SF_TEST_MAIN(progress_test, QCoreApplication, ProgressTest)
#include "progress_test.moc"
