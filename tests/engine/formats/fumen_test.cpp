#include "formats/any_file.h"
#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "storage/files.h"
#include "support/support.h"

#include <QJsonDocument>
#include <QJsonObject>
using namespace sf;
using namespace sf::test;

class FumenTest : public QObject {
    Q_OBJECT
private slots:

    void referenceCasesDecodeAndSurviveARoundTrip()
    {
        SF_REQUIRE_REFERENCE_DATA()
        const QByteArrayList lines =
            readFile(referenceData("fumen/cases.jsonl")).trimmed().split('\n');
        QVERIFY(lines.size() > 40);
        for (const QByteArray& line : lines) {
            const QJsonObject expected = QJsonDocument::fromJson(line).object();
            const Fumen pages = readFumen(expected["fumen"].toString().toUtf8());
            QVERIFY2(toJson(pages) == expected["pages"].toArray(), line.left(80));
            QVERIFY2(readFumen(writeFumen(pages)) == pages, line.left(80));
        }
    }

    void readsTheSameBareInAUrlAndPercentEncoded()
    {
        const QByteArray bare = "v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC";
        const Fumen pages = readFumen(bare);
        QCOMPARE(pages.at(0).comment, "ZITL");
        for (const QByteArray& text :
             QByteArrayList{"https://example.org/?" + bare + "#1",
                            "https://example.org/#?d=" + bare.toPercentEncoding() + "&p=2",
                            "Look:\r\n```\r\n" + bare + "\r\n```\r\n"})
            QVERIFY(std::get<Fumen>(readAny(text)) == pages);
        QCOMPARE(QJsonDocument::fromJson(runCli({"fumen", "-"}, bare + '\n').out).array(),
                 toJson(pages));
    }

    void anEmptyPageHasItsKnownText()
    {
        QCOMPARE(writeFumen({FumenPage()}), "v115@vhAAgH");
        QVERIFY(readFumen("v110@7eAA4G") == Fumen(1));
    }

    void quizzesAreUpdatedAsPiecesLock()
    {
        FumenPage page{.comment = "#Q=[](T) SZO;next"};
        for (const auto& [type, comment] : {std::pair(Tetromino::S, "#Q=[T](Z)O;next"),
                                            {Tetromino::Z, "#Q=[T](O);next"},
                                            {Tetromino::O, "#Q=[](T);next"},
                                            {Tetromino::T, "next"}}) {
            page.piece = {type, 0, {4, 0}};
            page = page.following();
            QCOMPARE(page.comment, comment);
        }
    }

    void randomPagesSurviveARoundTrip()
    {
        Random random{9};
        Fumen pages(1);
        while (pages.size() < 600) {
            FumenPage page = pages.back().following();
            if (pages.size() > 150) {
                for (int cells = random.below(3) * 40; cells > 0; --cells)
                    page.cells[random.below(FumenPage::cellCount)] =
                        std::string_view("\0ILOZTJSX", 9)[random.below(9)];
                page.piece = {tetrominoes[random.below(7)],
                              random.below(4),
                              {random.below(10), random.below(23)}};
                if (!page.holdsItsPiece())
                    page.piece.reset();
                page.locks = random.below(4) > 0;
                page.rises = random.below(4) == 0;
                page.mirrors = random.below(4) == 0;
                page.comment =
                    QStringList{page.comment, "", "é 100% 😀 %41", "#Q=[I](T)OSZ"}[random.below(4)];
            }
            pages.push_back(page);
        }
        QVERIFY(readFumen(writeFumen(pages)) == pages);
    }

    void aGameBecomesAPageAPiece()
    {
        const Game game = loadGame(testData("movies/a19_short.fm2"));
        const Fumen pages = readFumen(writeFumen(fumenOf(game.timeline())));
        QCOMPARE(pages.size(), game.timeline().lastState().tally.locks);
        for (std::size_t index = 1; index < pages.size(); ++index)
            QVERIFY(pages[index - 1].following().cells == pages[index].cells);
        QCOMPARE(sceneOf(pages, 3).position.queue.size(), pages.size() - 4);
    }

    void aPositionKeepsItsPiecesAsAQuiz()
    {
        const Scene scene =
            readPosition("rules: modern\ncurrent: T\nhold: I\nqueue: SZ\nXXX.JJJ...");
        QVERIFY(sceneOf(readFumen(writeFumen(fumenOf(scene))), 0).position == scene.position);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("marker") << QByteArray("hello") << "no v115@";
        QTest::newRow("version") << QByteArray("v100@AAAA") << "character 1: this is a version 100";
        QTest::newRow("empty") << QByteArray("v115@") << "nothing follows";
        QTest::newRow("digit") << QByteArray("v115@vh!")
                               << "character 8: \"!\" is not a fumen digit";
        QTest::newRow("cut off") << QByteArray("v115@vhBAgHAA") << "page 2: the fumen is cut off";
        QTest::newRow("long run") << QByteArray("v115@AevhAAgH")
                                  << "page 1: a run of cells goes past";
        QTest::newRow("colour") << QByteArray("v115@AA") << "page 1: cell 0 gets the code -8";
        QTest::newRow("outside") << QByteArray("v115@vhABAA")
                                 << "page 1: the piece has a cell outside";
        QTest::newRow("pages") << "v115@" + ("vh/" + QByteArray(192, 'A')).repeated(400)
                               << "at most 20000 pages";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        SF_CONTAINS(errorOf([&] { readFumen(text); }), message);
    }
};

SF_TEST_MAIN(fumen_test, QCoreApplication, FumenTest)
#include "fumen_test.moc"
