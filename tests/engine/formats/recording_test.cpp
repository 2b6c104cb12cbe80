#include "formats/any_file.h"
#include "formats/recording/recording.h"
#include "storage/files.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class RecordingTest : public QObject {
    Q_OBJECT

#ifdef __SANITIZE_ADDRESS__
    const QString m_addressLimit; // The sanitizer reserves terabytes.
#else
    const QString m_addressLimit = "ulimit -v 1000000; ";
#endif

    static QByteArray sample() { return readFile(testData("version-1/classic.sfr")); }

private slots:

    void samplesOfVersion1StillReplay()
    {
        const LoadedGame loaded = readGame(sample());
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.game.find(BranchId::Main)->timeline.lastState().score, 13'265);
        QCOMPARE(loaded.game.find(BranchId::Main)->bookmarks.at(0).note, "A <b>note</b>");
        QCOMPARE(loaded.game.current().name, "Edited");
        QCOMPARE(loaded.game.timeline().at(1000).score, 5000);
        for (const char* name : {"version-1/casual.sfr", "version-1/modern.sfr"}) {
            const LoadedGame other = readGame(readFile(testData(name)));
            QCOMPARE(other.warnings, QStringList());
            QVERIFY(other.game.timeline().lastState().tally.pieces > 5);
        }
    }

    void savingAgainGivesTheSameBytes()
    {
        const Game game = readGame(sample()).game;
        const QByteArray bytes = writeRecording(game);
        const Game again = readGame("\xef\xbb\xbf\r\n" + bytes).game;
        QCOMPARE(writeRecording(again), bytes);
        for (const Branch* branch : game.branches())
            QVERIFY(again.find(branch->id)->timeline.lastState() == branch->timeline.lastState());
    }

    void anEditOfAGameAtItsLimitsStillOpens()
    {
        Game game =
            Game::fromPosition(setupOf(Rules::Casual), {.board = boardFromRows({"XXXXX.XXXX"}, {}),
                                                        .current = Tetromino::I,
                                                        .level = 999'999,
                                                        .lines = maxLines,
                                                        .score = maxScore});
        game.timeline().append(Button::HardDrop);
        QVERIFY(game.timeline().lastState().score > maxScore);
        game.branchWith({game.timeline().last(), Edit::Kind::Position,
                         positionOf(game.timeline().lastState())});
        QCOMPARE(readRecording(writeRecording(game)).game.timeline().lastState().score, maxScore);
    }

    void aBranchWithNoCheckHasNotDiverged()
    {
        QCOMPARE(readGame(sample().replace(R"("check")", R"("other")")).warnings, QStringList());
    }

    void branchesShareTheirParentsLongTailAndEdits()
    {
        SF_REQUIRE_UNIX();
#ifndef Q_OS_LINUX
        QSKIP("needs ulimit -v");
#endif
        const Sandbox sandbox;
        const auto recording = [](const QByteArray& main, int branches, const QByteArray& from) {
            QByteArray json =
                R"({"format":"stackframe-recording","version":1,"current":1,"setup":{"rules":"modern","level":1},)"
                R"("branches":[{"id":1,"parent":0,"from":1,)" +
                main + '}';
            for (int id = 2; id <= branches; ++id)
                json += R"(,{"parent":1,"inputs":"L1","from":)" + from + R"(,"id":)" +
                        QByteArray::number(id) + '}';
            return json + "]}";
        };
        const QByteArray edits =
            QByteArray(R"({"frame":1,"kind":"queue"},)").repeated(10'000).chopped(1);
        for (const QByteArray& bytes :
             {recording(R"("inputs":".5199000")", 380, "5198000"),
              recording(R"("inputs":".9","edits":[)" + edits + ']', 20'000, "5")}) {
            writeFile(sandbox.path("in.sfr"), bytes);
            const Outcome outcome =
                runProgram("sh", {"-c", m_addressLimit + R"(exec "$@")", "sh",
                                  QString(PROGRAM_FOLDER) + "/stackframe-cli", "convert",
                                  sandbox.path("in.sfr"), sandbox.path("out.sfr")});
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.code, 0);
        }
    }

    void aDivergedReplayIsRevealed()
    {
        SF_CONTAINS(readGame(sample().replace(R"("level":19,"rules")", R"("level":18,"rules")"))
                        .warnings.join(""),
                    R"(branch "Main" has diverged)");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << sample().replace(R"("version":1)", R"("version":7)")
                               << "format version 7, from a newer Stackframe";
        QTest::newRow("cut off") << sample().left(500) << "damaged or cut off";
        QTest::newRow("other JSON") << QByteArray("{}") << "not a stackframe-recording";
        QTest::newRow("a billion frames")
            << sample().replace(R"("inputs":")", R"("inputs":".1000000000)")
            << "branch 1: inputs: character 2: more frames than the limit";
        QTest::newRow("bad button") << sample().replace(R"("inputs":")", R"("inputs":"Q1)")
                                    << "character 1: expected buttons";
        QTest::newRow("bad level")
            << sample().replace(R"("level":19,"rules")", R"("level":99,"rules")")
            << "setup: the start level must be";
        QTest::newRow("own parent") << sample().replace(R"("parent":1)", R"("parent":2)")
                                    << "branch 2: its parent is not an earlier branch";
        QTest::newRow("many lists")
            << "{\"a\":[" + QByteArray("[0],").repeated(1'000'000) << "limit of a million lists";
        QTest::newRow("deep") << "{\"a\":" + QByteArray(100'000, '[') << "damaged";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        SF_CONTAINS(errorOf([&] { readGame(bytes); }), message);
    }
};

SF_TEST_MAIN(recording_test, QCoreApplication, RecordingTest)
#include "recording_test.moc"
