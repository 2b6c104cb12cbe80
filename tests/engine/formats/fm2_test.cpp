#include "formats/any_file.h"
#include "formats/movie/fm2.h"
#include "formats/recording/recording.h"
#include "history/input_edits.h"
#include "storage/files.h"
#include "support/support.h"

#include <QCryptographicHash>
#include <QStringEncoder>
using namespace sf;
using namespace sf::test;

class Fm2Test : public QObject {
    Q_OBJECT
    const QByteArray m_movie = readFile(testData("movies/a19_short.fm2"));
    const QByteArray m_trace = traceOf(readGame(m_movie).game.timeline());

    QByteArray header() const { return m_movie.left(m_movie.indexOf('|')); }

    QByteArrayList frames() const
    {
        return m_movie.mid(m_movie.indexOf('|')).trimmed().split('\n');
    }

    QByteArray changed(const char* from, const char* to) const
    {
        return QByteArray(m_movie).replace(from, to);
    }

    QByteArray binary(const QByteArray& keys, int pads) const
    {
        QByteArray movie = header() + "binary 1\n" + keys + '|';
        for (const QByteArray& frame : frames()) {
            int bits = 0;
            for (const char mark : frame.mid(3, 8))
                bits = bits << 1 | (mark != '.' ? 1 : 0);
            movie += '\0' + QByteArray(1, static_cast<char>(bits)) + QByteArray(pads - 1, '\xff');
        }
        return movie;
    }

    static void checkFolder(const QString& folder)
    {
        const QList<QStringList> rows = readTable(folder + "/expected.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const Game game = loadGame(folder + '/' + row[0]);
            const QByteArray trace = traceOf(game.timeline());
            QVERIFY2(QCryptographicHash::hash(trace, QCryptographicHash::Sha256).toHex() ==
                         row.last(),
                     qPrintable(row[0]));
            QVERIFY2(traceOf(readGame(writeFm2(game)).game.timeline()) == trace,
                     qPrintable(row[0]));
        }
    }

private slots:

    void ownMoviesMatchTheirTraces() { checkFolder(testData("movies")); }

    void referenceMoviesMatchTheirTraces()
    {
        SF_REQUIRE_REFERENCE_DATA()
        checkFolder(referenceData("classic/generated"));
        checkFolder(referenceData("classic/published"));
        const Outcome uncapped =
            runCli({"trace", referenceData("classic/published/tasvideos_1596m.fm2"), "--uncapped"});
        QCOMPARE(uncapped.out.mid(uncapped.out.indexOf("\n11515\t")).left(100).split('\t').value(7),
                 "1017800");
    }

    void readsMoviesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("movie");
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + m_movie;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString(m_movie)));
        QTest::newRow("blank lines") << '\n' + changed("\n", " \n\n");
        QTest::newRow("title") << "My best game\n" + m_movie;
        QTest::newRow("letter case") << changed("romChecksum", "ROMCHECKSUM");
        QTest::newRow("spaces for dots") << changed(".", " ");
        QTest::newRow("reset on frame 1") << header() + "|2" + frames().join('\n').mid(2);
        QTest::newRow("binary") << binary({}, 1);
        QTest::newRow("FM3") << binary("port1 1\nlength " + QByteArray::number(frames().size()) +
                                           '\n',
                                       2) +
                                    "MARKERS\1\2\3";
    }

    void readsMoviesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, movie);
        QVERIFY(traceOf(readGame(movie).game.timeline()) == m_trace);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("movie");
        QTest::addColumn<QString>("message");
        QTest::newRow("other game")
            << changed("Ww5X", "AAAA") << "line 6: the movie is for another game";
        QTest::newRow("PAL") << changed("palFlag 0", "palFlag 1") << "line 4: this is a PAL movie";
        QTest::newRow("savestate") << changed("fourscore 0", "savestate base64:AA")
                                   << "line 8: the movie starts from a savestate";
        QTest::newRow("version") << changed("version 3", "version 2")
                                 << "line 1: this is a version 2";
        QTest::newRow("BK2") << QByteArray("PK\3\4rest") << "BK2";
        QTest::newRow("short pad") << header() + "|0|........|||\n|0|....|||\n"
                                   << "line 13: the first pad";
        QTest::newRow("command") << header() + "|x|........|||\n"
                                 << "line 12: the frame's command";
        QTest::newRow("stray text") << header() + "|0|........|||\nhello\n"
                                    << "line 13: expected a frame";
        QTest::newRow("no game") << header() + "|0|........|||\n"
                                 << "without starting a game";
        QTest::newRow("claims too much") << changed("fourscore 0", "length 1000000000")
                                         << "line 8: the movie is longer than the limit";
        QTest::newRow("too long") << header() + "binary 1\n|" +
                                         QByteArray(2 * qsizetype{maxFrames} + 2, '\0')
                                  << "longer than the limit";
        QTest::newRow("cut off") << binary({}, 1).chopped(1) << "cut off";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, movie);
        QFETCH(QString, message);
        SF_CONTAINS(errorOf([&] { readGame(movie); }), message);
    }

    void aResetEndsTheMovieWithAWarning()
    {
        QByteArrayList lines = frames();
        lines[999][1] = '1';
        const LoadedGame loaded = readGame(header() + lines.join('\n'));
        SF_CONTAINS(loaded.warnings.join(""), "reset on frame 1000");
        QVERIFY(traceOf(loaded.game.timeline()) ==
                traceOf(readGame(header() + lines.mid(0, 999).join('\n')).game.timeline()));
    }

    void theFourResetButtonsEndTheGame()
    {
        QByteArrayList log = frames();
        log[599] = "|0|....TSBA|||";
        const LoadedGame loaded = readGame(header() + log.join('\n'));
        QCOMPARE(loaded.game.timeline().last(), 600);
        QCOMPARE(loaded.game.timeline().lastState().phase, Phase::Over);
        SF_CONTAINS(loaded.warnings.join(""), "on frame 600, so the cartridge leaves the game");
    }

    void aMovieThatIdlesIntoTheDemoIsRefused()
    {
        const QByteArray idle = "|0|........|||\n";
        const QByteArray start = "|0|....T...|||\n";
        const auto startingOn = [&](int frame) {
            return header() + idle.repeated(280) + start + idle.repeated(frame - 282) +
                   (start + idle.repeated(30)).repeated(3);
        };
        QVERIFY(readGame(startingOn(1541)).game.timeline().lastState().ended());
        SF_CONTAINS(errorOf([&] { readGame(startingOn(1542)); }),
                    "frame 1541: the title screen's demo began");
    }

    void anEmptySavestateAndAChecksumOfZerosAreRead()
    {
        for (const QByteArray& movie :
             {changed("port0", "savestate \nport0"), changed("port0", "savestate base64:\nport0"),
              changed("Ww5XFVjIx5aTe5avRpVhxg==", "AAAAAAAAAAAAAAAAAAAAAA==")})
            QVERIFY(traceOf(readGame(movie).game.timeline()) == m_trace);
    }

    void anExportKeepsWhatTheSourceHadAfterAnEarlyEnd()
    {
        Game game =
            readGame(changed("port0",
                             "rerecordCount 1234\ncomment author Café\nsubtitle 2000 Déjà\nport0"))
                .game;
        const Log before = game.timeline().logFrom(1500);
        setButton(game, 600, 1400, Button::Right, true);
        QVERIFY(game.timeline().last() < 1500);
        const QByteArray movie = writeFm2(readRecording(writeRecording(game)).game);
        for (const char* line :
             {"rerecordCount 1234\n", "comment author Café\n", "subtitle 2000 Déjà\n"})
            SF_CONTAINS(movie.left(movie.indexOf('|')), line);
        const Timeline again = readGame(movie).game.timeline();
        for (Frame frame = before.from; frame < before.from + std::ssize(before.buttons); ++frame)
            QVERIFY(again.buttonsAt(frame) == before.buttons[frame - before.from]);
    }

    void aMovieThatEndsPausedStopsThere()
    {
        const Game game = readGame(header() + "subtitle 450 Look here\n" +
                                   frames().mid(0, 499).join('\n') + "\n|0|....T...|||")
                              .game;
        QCOMPARE(game.timeline().last(), 500);
        QCOMPARE(game.current().bookmarks.at(0).name, "Look here");
    }

    void newGamesBecomeMoviesFromPowerOn()
    {
        Random random{3};
        for (int level = 0; level < 20; level += 3) {
            Setup setup = setupOf(Rules::Classic, level, random.next());
            setup.classic.type = level % 2 == 0 ? GameType::A : GameType::B;
            setup.classic.height = 3;
            Game game = Game::fresh(setup);
            playAtRandom(game.timeline(), random, 100'000);
            QVERIFY(traceOf(readGame(writeFm2(game)).game.timeline()) == traceOf(game.timeline()));
        }
    }

    void otherGamesSayWhyNot()
    {
        const auto reason = [](const Setup& setup) {
            return errorOf([&] { writeFm2(Game::fresh(setup)); });
        };
        SF_CONTAINS(reason(setupOf(Rules::Casual)), "Classic rules");
        SF_CONTAINS(reason(setupOf(Rules::Classic, 20)), "above level 19");
        SF_CONTAINS(reason({.classic = {.region = Region::Pal}}), "PAL");
        SF_CONTAINS(reason({.seed = 0x123456, .classic = {.dealer = Dealer::Sequence}}), "seed");
        SF_CONTAINS(errorOf([] { writeFm2(Game::fromPosition({}, {})); }), "edited");
    }
};

SF_TEST_MAIN(fm2_test, QCoreApplication, Fm2Test)
#include "fm2_test.moc"
