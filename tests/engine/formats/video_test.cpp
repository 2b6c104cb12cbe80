#include "formats/any_file.h"
#include "formats/position/board_text.h"
#include "formats/summary.h"
#include "history/queries.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "support/support.h"
#include "support/videos.h"

#include <QJsonDocument>
using namespace sf;
using namespace sf::test;

class VideoTest : public QObject {
    Q_OBJECT
    const QString m_clip = testData("video/pal-level-19.mp4");

    static std::vector<Shape> placementsIn(const History& history)
    {
        std::vector<Shape> placements;
        for (const Move& move : movesOf(history))
            placements.push_back(history.at(move.lock).piece.cells());
        return placements;
    }

private slots:

    void aWovenClipGivesThePlacementsThatWereFilmed()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path(QSysInfo::kernelType() == "winnt" ? "-i ödd 名's.bin"
                                                                            : "-i odd: name's.bin");
        writeFile(path, readFile(m_clip));
        const LoadedGame seen = AnyFile(inputFileAt(path)).foreignGames().at(0).load();
        std::vector<Shape> truth =
            placementsIn(loadGame(testData("video/pal-level-19.ngf")).timeline());
        truth.resize(12);
        QVERIFY(placementsIn(seen.game.timeline()) == truth);
        QCOMPARE(seen.warnings, QStringList());
        QCOMPARE(seen.game.setup().classic.region, Region::Pal);
        QCOMPARE(seen.game.setup().level, 19);
        QVERIFY(std::abs(seen.game.timeline().past()->venue().videoStart.value() - 1500) < 80);
    }

    void theSamplesGiveTheirKnownGames()
    {
        SF_REQUIRE_REFERENCE_DATA();
        std::map<QString, AnyFile> files;
        for (const QStringList& row : readTable(referenceData("video/expected.tsv"))) {
            const AnyFile& file =
                files.try_emplace(row[0], inputFileAt(referenceData("video/" + row[0])))
                    .first->second;
            const Game game =
                file.foreignGames().at(row[1] == "2" || row[1] == "right" ? 1 : 0).load().game;
            const Timeline& timeline = game.timeline();
            const GameState first = timeline.at(timeline.first());
            const GameState& last = timeline.lastState();
            QString pieces;
            QString clears;
            for (const Move& move : movesOf(timeline))
                pieces += letterOf(timeline.at(move.lock).piece.type);
            timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
                clears += mark.cleared > 0 ? QString::number(mark.cleared) : "";
            });
            QCOMPARE(QList<qint64>({first.score, first.lines, first.level, last.score, last.lines,
                                    last.level}),
                     QList<qint64>({row[3].toInt(), row[4].toInt(), row[5].toInt(), row[6].toInt(),
                                    row[7].toInt(), row[8].toInt()}));
            QCOMPARE(rowsOf(last.memory).join(u'/').replace(QRegularExpression("[A-Z]"), "X"),
                     row[12]);
            if (row[13].contains("one gap"))
                QVERIFY(timeline.past()->gaps() == 1 && pieces.size() >= 53);
            else
                QCOMPARE(pieces + ' ' + clears, row[10] + ' ' + row[11]);
            QVERIFY(!row[13].contains("no gap") || timeline.past()->gaps() == 0);
        }
    }

    void whatCannotBeReadIsRefusedWithTheCause()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        makeVideo({"-f", "lavfi", "-i", "testsrc=duration=1", sandbox.path("bars.mkv")});
        SF_CONTAINS(runCli({"info", sandbox.path("bars.mkv")}).err, "no NES game was found");
        writeFile(sandbox.path("cut.mp4"), readFile(m_clip).left(9000));
        SF_CONTAINS(runCli({"info", sandbox.path("cut.mp4")}).err, "damaged or cut off");

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path("nothing").toUtf8());
        const QString refusal = runCli({"info", m_clip}).err;
        SF_CONTAINS(refusal, "needs the ffmpeg program; install");
        QCOMPARE(refusal.count(u'\n'), 1);
    }

    void aWatchedGameIsStoredOnceAndPrintedAtItsEnd()
    {
        const Sandbox sandbox;
        const Outcome outcome = runCli({"watch", m_clip});
        QCOMPARE(outcome.code, 0);
        QCOMPARE(QJsonDocument::fromJson(outcome.out)["placements"].toInt(), 12);
        QCOMPARE(runCli({"library"}).out, outcome.out);
    }
};

SF_TEST_MAIN(video_test, QCoreApplication, VideoTest)
#include "video_test.moc"
