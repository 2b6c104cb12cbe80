#include "formats/any_file.h"
#include "formats/recording/recording.h"
#include "formats/recording/setup_json.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "storage/library.h"
#include "support/support.h"

#include <QCryptographicHash>
using namespace sf;
using namespace sf::test;

class VersionsTest : public QObject {
    Q_OBJECT

    static qint64 numberFrom(Database& database, const QString& statement)
    {
        QSqlQuery query = database.run(statement);
        return query.next() ? query.value(0).toLongLong() : -1;
    }

private slots:

    void recordingsReplayTheirKnownTracesBeforeAndAfterBeingSavedAgain()
    {
        for (const QString& folder : {testData("version-1"), testData("pal")}) {
            const QList<QStringList> rows = readTable(folder + "/expected.tsv");
            QVERIFY(rows.size() >= 5);
            for (const QStringList& row : rows) {
                const LoadedGame old = readGame(readFile(folder + '/' + row[0]));
                for (const LoadedGame& loaded : {old, readGame(writeRecording(old.game))}) {
                    QCOMPARE(loaded.warnings, QStringList());
                    QCOMPARE(loaded.game.setup().revision, Revision::First);
                    QVERIFY2(QCryptographicHash::hash(traceOf(loaded.game.timeline()),
                                                      QCryptographicHash::Sha256)
                                     .toHex() == row[1],
                             qPrintable(row[0]));
                }
            }
        }
    }

    void aMatchOfVersion3HasItsOldTraceAndBecomesTwoGames()
    {
        const QList<QStringList> rows = readTable(testData("version-3/expected.tsv"));
        QCOMPARE(rows.size(), 2);
        for (const QStringList& row : rows) {
            const LoadedGame old = readGame(readFile(testData("version-3/" + row[0])));
            for (const LoadedGame& loaded : {old, readGame(writeRecording(old.game))}) {
                const Timeline& timeline = loaded.game.timeline();
                QCOMPARE(loaded.warnings, QStringList());
                QCOMPARE(
                    QCryptographicHash::hash(traceOf(timeline), QCryptographicHash::Sha256).toHex(),
                    row[1]);
                QVERIFY(timeline.opponent()->lastState().tally.attack > 0);
            }
        }
    }

    void samplesOfTheNewestVersionsRead()
    {
        const Game match = loadGame(testData("version-4/league.sfr"));
        QCOMPARE(match.setup().modern.rules, leagueRules);
        QCOMPARE(match.timeline().lastState().phase, Phase::Won);
        QCOMPARE(match.timeline().lastState().tally.attack, 34);
        QVERIFY(loadGame(testData("version-4/video.sfr")).timeline().past()->venue().videoStart >
                1000);

        const Sandbox sandbox;
        for (const QString version : {"version-5", "version-6", "version-8"}) {
            writeFile(sandbox.path(version), readFile(testData(version + "/library.sqlite")));
            Library library(sandbox.path(version));
            library.completeOldGames();
            const LibraryEntry entry = library.entries().at(0);
            QCOMPARE(entry.player, "guest");
            QCOMPARE(library.reviews().find(library.digestOfGame(entry.id)).value().verdicts.size(),
                     12);
        }

        const GameState console =
            loadGame(testData("version-5/console.sfr")).timeline().lastState();
        QVERIFY(console.classic.doubled && console.setup.drills.has(Drill::HiddenNext));
        writeFile(sandbox.path("version-7"), readFile(testData("version-7/library.sqlite")));
        // The video shows the start of the game that is stored there.
        QVERIFY(!Library(sandbox.path("version-7"))
                     .import(AnyFile(inputFileAt(testData("video/pal-level-19.mp4")))
                                 .foreignGames()
                                 .at(0)
                                 .load()
                                 .game));
    }

    void aLibraryOfVersion9KeepsItsPractice()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("library.sqlite"), readFile(testData("version-9/library.sqlite")));
        Library library(sandbox.path("library.sqlite"));
        library.completeOldGames();
        const Career career = library.studies().withOccasions(library.studies().careers().at(0));
        QCOMPARE(career.practised.at(0).habit, "left-wall");
        QCOMPARE(library.load(career.games.at(0).id).first.game.setup().revision, Revision::Fourth);
    }

    void samplesOfVersion2StillRead()
    {
        const LoadedGame loaded = readGame(readFile(testData("version-2/classic.sfr")));
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.game.setup().revision, Revision::Second);
        QCOMPARE(loaded.game.movieNotes().rerecords, 7);
        // The position's charge of 14 needs two more frames to shift the piece.
        const Timeline& timeline = loaded.game.timeline();
        QCOMPARE(timeline.at(timeline.first() + 1).piece.x, 5);
        QCOMPARE(timeline.at(timeline.first() + 2).piece.x, 4);
        QCOMPARE(readPosition(readFile(testData("version-2/position.txt"))).position.das, 14);
    }

    void aLibraryOfVersion2StillOpens()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("library.sqlite"), readFile(testData("version-2/library.sqlite")));
        Library library(sandbox.path("library.sqlite"));
        QCOMPARE(library.drafts().all().size(), 1);
        QCOMPARE(library.entries().size(), 4);
        const LoadedGame match = library.load(1).first;
        QCOMPARE(match.warnings, QStringList());
        QCOMPARE(match.game.timeline().lastState().tally.locks, 5);
        QCOMPARE(match.game.timeline().past()->opponent()->venue().player, "right");
        QCOMPARE(library.load(4).first.game.timeline().lastState().tally.locks, 21);
    }

    void aLibraryOfVersion3StillOpens()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("library.sqlite"), readFile(testData("version-3/library.sqlite")));
        QCOMPARE(Library(sandbox.path("library.sqlite")).drafts().all().at(0).pages.size(), 2);
    }

    void aNewEditInAnOldGameDoesNotWait()
    {
        Game game = loadGame(testData("version-1/first-wait.sfr"));
        QCOMPARE(game.timeline().at(1).classic.drop, -76);
        game.branchWith({5, Edit::Kind::Position, positionOf(game.timeline().at(5))});
        QCOMPARE(readGame(writeRecording(game)).game.timeline().at(5).classic.drop, 0);
    }

    void aLaterRevisionOfTheRulesIsRefusedByName()
    {
        const QByteArray bytes =
            writeRecording(Game::fresh({})).replace(R"("revision":4)", R"("revision":9)");
        SF_CONTAINS(errorOf([&] { readGame(bytes); }),
                    "revision 9 of the rules, by a newer Stackframe");
    }

    void aDocumentGetsOnlyTheUpgradesThatItLacks()
    {
        const std::array<Upgrade<QJsonObject>, 2> steps{
            [](QJsonObject& root) { root["had"] = root["had"].toString() + "a"; },
            [](QJsonObject& root) { root["had"] = root["had"].toString() + "b"; }};
        const auto had = [&](int version) {
            return upgraded({{"format", "f"}, {"version", version}}, "f", steps)
                .value("had")
                .toString();
        };
        QCOMPARE(QStringList({had(1), had(2), had(3)}), QStringList({"ab", "b", ""}));
        SF_CONTAINS(errorOf([&] { had(4); }), "from a newer Stackframe");
    }

    void migrationsRunAllOrNoneAfterABackup()
    {
        const Sandbox sandbox;
        std::vector<Migration> migrations{{{"CREATE TABLE t (a)", "INSERT INTO t VALUES (5)"}}};
        Database database(sandbox.path("db"));
        database.migrate(migrations);
        QVERIFY(!QFile::exists(sandbox.path("db.version-0")));
        migrations.push_back({{"UPDATE t SET a = a + 1"}});
        migrations.push_back({{"UPDATE nothing SET a = 0"}});
        SF_CONTAINS(errorOf([&] { database.migrate(migrations); }), "nothing");
        QCOMPARE(numberFrom(database, "SELECT a FROM t"), 5);
        QCOMPARE(numberFrom(database, "PRAGMA user_version"), 1);
        migrations.back() = {{"UPDATE t SET a = a * 10"}};
        database.migrate(migrations);
        database.migrate(migrations);
        QCOMPARE(numberFrom(database, "SELECT a FROM t"), 60);
        Database backup(sandbox.path("db.version-1"));
        QCOMPARE(numberFrom(backup, "SELECT a FROM t"), 5);
        QCOMPARE(numberFrom(backup, "PRAGMA user_version"), 1);
    }
};

SF_TEST_MAIN(versions_test, QCoreApplication, VersionsTest)
#include "versions_test.moc"
