#include "formats/any_file.h"
#include "history/queries.h"
#include "storage/files.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class PositionTest : public QObject {
    Q_OBJECT

    static Scene read(const QByteArray& text) { return std::get<Scene>(readAny(text)); }

private slots:

    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"TT........\nXXXX..XXXX", "tt________\r\n####__####\r\n", "TT00000000\n1111001111",
              "TT--------\nggGG--xxXX", "----------\n\nTT........\n\nXXXX..XXXX\n\n",
              "|TT........|\n|XXXX..XXXX|\n+----------+", "|TT        |\n|XXXX  XXXX|\n----------",
              "<!TT........!>\n<!XXXX..XXXX!>", "T T . . . . . . . .\nX X X X . . X X X X",
              "My drill\nTT........\nXXXX..XXXX", "Slots\nTT........\nXXXX..XXXX",
              "Drill #1: dig\nTT........\nXXXX..XXXX",
              "# T-spin 1\n```text\n  TT........\n  XXXX..XXXX\n```",
              "\xef\xbb\xbfRULES: Classic\nTT........\nXXXX..XXXX"})
            QTest::newRow(QByteArray(text).toPercentEncoding().left(60)) << QByteArray(text);
    }

    void readsWhatPeopleType()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(rowsOf(read(text).position.board), QStringList({"TT........", "XXXX..XXXX"}));
    }

    void everythingSurvivesARoundTrip()
    {
        for (const char* text : {"title: A: b\nrules: modern\ngoal: sprint\nlevel: 5\nlines: "
                                 "12\nscore: 1,500\ncurrent: t\nhold: I\nqueue: s z, o\nX.........",
                                 "columns: 5\nrules: casual\nrows: 9\n.X.X.",
                                 "rules: classic\nregion: pal\ntype: b\nlevel: 40"}) {
            const Scene scene = read(text);
            QVERIFY(read(writePosition(scene)) == scene);
        }
        QCOMPARE(read("score: 1,500\nhold: i\nrules: modern").position.score, 1500);
    }

    void aSampleOfVersion1StillReads()
    {
        const Scene scene = read(readFile(testData("version-1/position.txt")));
        QCOMPARE(scene.setup.rules, Rules::Modern);
        QCOMPARE(lettersOf(scene.position.queue), "OJI");
        QCOMPARE(scene.position.board.measure().height, 4);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("narrow") << QByteArray("Title\n..........\nXXXX.XXXX")
                                << "line 3: row 2 is 9 cells wide, not 10";
        QTest::newRow("narrow first row")
            << QByteArray("XXXX.XXXX\nXXXX.XXXXX") << "line 1: row 1 is 9 cells wide";
        QTest::newRow("short first row")
            << QByteArray("XX.\nXXXX.XXXXX") << "line 1: row 1 is 3 cells wide";
        QTest::newRow("typo in the first row")
            << QByteArray("XXXX?XXXXX\nXXXX.XXXXX") << "line 1: cell 5: \"?\"";
        QTest::newRow("queue") << QByteArray("queue: TIQ") << "line 1: character 3: \"Q\"";
        QTest::newRow("misspelt key")
            << QByteArray("rules: modern\nqeue: TI\nX.........") << "line 2: \"qeue\" is not a key";
        QTest::newRow("long queue")
            << "queue: " + QByteArray(maxQueue + 1, 'I') << "at most 100000 pieces";
        QTest::newRow("tall") << "rules: classic\n" + QByteArray("X.........\n").repeated(21)
                              << "21 rows, and there is room for 20";
        QTest::newRow("newer") << QByteArray("stackframe-position: 99\nlater key: 1")
                               << "from a newer Stackframe";
        QTest::newRow("prose") << QByteArray("Dear diary")
                               << "not a recording, a movie, a fumen or a position";
        QTest::newRow("blocked") << "current: T\n" + QByteArray("....XX....\n").repeated(20)
                                 << "blocks the place where the T spawns";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        SF_CONTAINS(errorOf([&] { readGame(text); }), message);
    }

    void aLongQueueIsDealtWholeAndThenTheRandomiserGoesOn()
    {
        Timeline timeline =
            readGame("rules: casual\ncolumns: 4\nqueue: " + QByteArray(2000, 'I')).game.timeline();
        for (int piece = 0; piece < 2000; ++piece) {
            QCOMPARE(timeline.lastState().piece.type, Tetromino::I);
            if (piece == 500)
                QCOMPARE(positionAt(timeline, timeline.last()).queue.size(), 1499);
            for (const Buttons buttons : std::array<Buttons, 3>{Button::A, Button::HardDrop, {}})
                timeline.append(buttons);
        }
        Random random{1};
        playAtRandom(timeline, random, 10'000);
        QVERIFY(timeline.lastState().tally.dealt[indexOf(Tetromino::I)] <
                timeline.lastState().tally.pieces);
    }

    void convertWritesTheLastPositionAndFumens()
    {
        const Sandbox sandbox;
        QCOMPARE(
            runCli({"convert", testData("movies/b18_height1.fm2"), sandbox.path("a.txt")}).code, 0);
        QCOMPARE(runCli({"convert", sandbox.path("a.txt"), sandbox.path("a.fumen")}).code, 0);
        QCOMPARE(
            rowsOf(loadGame(sandbox.path("a.fumen")).timeline().lastState().memory),
            rowsOf(loadGame(testData("movies/b18_height1.fm2")).timeline().lastState().memory));
    }
};

SF_TEST_MAIN(position_test, QCoreApplication, PositionTest)
#include "position_test.moc"
