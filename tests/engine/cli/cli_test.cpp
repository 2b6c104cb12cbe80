#include "storage/files.h"
#include "support/support.h"

#include <QJsonDocument>
#include <QJsonObject>
using namespace sf;
using namespace sf::test;

class CliTest : public QObject {
    Q_OBJECT
    const QString m_movie = testData("movies/a19_short.fm2");
private slots:

    void infoDescribesAGame()
    {
        const QJsonObject info = QJsonDocument::fromJson(runCli({"info", m_movie}).out).object();
        QCOMPARE(info["rules"], "classic");
        QCOMPARE(info["frames"], 2848);
        QCOMPARE(info["score"], 13'265);
        QCOMPARE(info["lines"], 15);
        QCOMPARE(info["level"], 19);
        QCOMPARE(info["end"], "over");
    }

    void conversionKeepsFrameNumbersAndGoesByContent()
    {
        const Sandbox sandbox;
        QCOMPARE(runCli({"convert", m_movie, sandbox.path("a.SFR")}).code, 0);
        QVERIFY(QFile::rename(sandbox.path("a.SFR"), sandbox.path("a.fm2")));
        QCOMPARE(runCli({"convert", sandbox.path("a.fm2"), sandbox.path("b.fm2")}).code, 0);
        QVERIFY(runCli({"trace", sandbox.path("b.fm2")}).out ==
                traceOf(loadGame(m_movie).timeline()));
    }

    void findPrintsFrames()
    {
        QCOMPARE(runCli({"find", m_movie, "frame == 600 or phase == over"}).out, "600\n2848\n");
    }

    void libraryListsStoredGames()
    {
        const Sandbox sandbox;
        const Outcome empty = runCli({"library"});
        QCOMPARE(empty.code, 0);
        QCOMPARE(empty.out, "");
        QDir().mkpath(dataFolder());
        writeFile(dataFolder() + "/library.sqlite", readFile(testData("version-1/library.sqlite")));
        const QJsonObject game = QJsonDocument::fromJson(runCli({"library"}).out).object();
        QCOMPARE(game["id"], 1);
        QCOMPARE(game["finished"], true);
        QCOMPARE(game["started"], "2026-01-01T00:00:00Z");
    }

    void exitCodesTellBadInputFromAWrongCall()
    {
        for (const QStringList& call : QList<QStringList>{{},
                                                          {"dance"},
                                                          {"info"},
                                                          {"info", m_movie, "--fast"},
                                                          {"convert", m_movie, "a.doc"}})
            QCOMPARE(runCli(call).code, 2);
        for (const QStringList& call :
             QList<QStringList>{{"--help"}, {"--version"}, {"trace", "--help"}})
            QCOMPARE(runCli(call).code, 0);
        const Outcome missing = runCli({"info", "no-such-file"});
        QCOMPARE(missing.code, 1);
        QCOMPARE(missing.err.count(u'\n'), 1);
        SF_CONTAINS(missing.err, "no-such-file: cannot be opened");
    }

    void anOversizedFileIsRefusedUnread()
    {
        const Sandbox sandbox;
        QFile file(sandbox.path("huge"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileSize + 1));
        SF_CONTAINS(runCli({"info", file.fileName()}).err, "larger than the limit of 256 MiB");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        SF_REQUIRE_UNIX();
#ifndef Q_OS_UNIX
        QSKIP("needs ulimit");
#endif
        const Sandbox sandbox;
        for (const QString& path : {sandbox.path("old.sfr"), sandbox.path("old.fm2")}) {
            writeFile(path, "precious");
            const Outcome outcome = runProgram("sh", {"-c", R"(ulimit -f 1; exec "$@")", "sh",
                                                      QString(PROGRAM_FOLDER) + "/stackframe-cli",
                                                      "convert", m_movie, path});
            QCOMPARE(outcome.code, 1);
            SF_CONTAINS(outcome.err, path + ": cannot be written");
            QCOMPARE(readFile(path), "precious");
        }
    }
};

SF_TEST_MAIN(cli_test, QCoreApplication, CliTest)
#include "cli_test.moc"
