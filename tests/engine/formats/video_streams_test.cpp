#include "formats/summary.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "support/support.h"
#include "support/videos.h"

#include <QJsonDocument>
#include <QStandardPaths>

using namespace sf;
using namespace sf::test;

/// The project's clip, as recorders and streams would deliver it. It is PAL, 480 by 360, and shows
/// twelve placements in ten seconds.
class VideoStreamsTest : public QObject {
    Q_OBJECT
    const QString m_clip = testData("video/pal-level-19.mp4");
    const QString m_whole = "12 NES console PAL";

    /// Each game's placements and mode, and any warnings.
    static QStringList gamesIn(const QString& path)
    {
        QStringList games;
        const AnyFile file(inputFileAt(path));
        for (const ListedGame& listed : file.foreignGames()) {
            const LoadedGame loaded = listed.load();
            const Summary summary = summaryOf(loaded.game);
            games << (QStringList{QString::number(*summary.placements), summary.mode} +
                      loaded.warnings)
                         .join(u' ');
        }
        return games;
    }

    /// While it lives, this shell script runs in place of FFmpeg, which it finds in `$real`.
    static auto withFfmpeg(const Sandbox& sandbox, const QByteArray& script)
    {
        writeFile(sandbox.path("ffmpeg"), "#!/bin/sh\nreal='" +
                                              QStandardPaths::findExecutable("ffmpeg").toUtf8() +
                                              "'\n" + script);
        QFile::setPermissions(sandbox.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", sandbox.path("").toUtf8() + ':' + path);
        return qScopeGuard([path] { qputenv("PATH", path); });
    }

private slots:

    void theGameIsTheSame_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("at NTSC's frame rate") << "-r 60";
        QTest::newRow("dim, in full range")
            << "-vf lutyuv=y=(val-16)*0.6+16,scale=out_range=pc -pix_fmt yuvj420p";
        QTest::newRow("on the second track")
            << "-f lavfi -i color=s=64x64:d=10:r=2 -map 1:v -map 0:v";
        QTest::newRow("shaking")
            << "-vf pad=500:380:10:10,crop=480:360:10+5*sin(n/2):10+4*sin(n/3)";
        QTest::newRow("moved in mid-game")
            << "-vf pad=1440:360:480:0,crop=960:360:480*lt(t\\,6):0 -g 25";
    }

    void theGameIsTheSame()
    {
        SF_REQUIRE_UNIX();
        QFETCH(QString, options);
        const Sandbox sandbox;
        makeVideo(QStringList{"-i", m_clip} + options.split(u' ') << sandbox.path("made.mkv"));
        QCOMPARE(gamesIn(sandbox.path("made.mkv")), {m_whole});
    }

    void thePictureMayChangeItsSize()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        for (const QString change : {"scale=720:540", "scale=400:300", "pad=1280:720"}) {
            makeVideo({"-y", "-i", m_clip, "-t", "5", sandbox.path("1.ts")});
            makeVideo({"-y", "-i", m_clip, "-ss", "5", "-vf", change, "-output_ts_offset", "5",
                       sandbox.path("2.ts")});
            writeFile(sandbox.path("both.ts"),
                      readFile(sandbox.path("1.ts")) + readFile(sandbox.path("2.ts")));
            QCOMPARE(gamesIn(sandbox.path("both.ts")), {m_whole});
        }
    }

    void aScreenThatMovesBetweenGamesLosesNone()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        // Four seconds of play, fourteen times, and each time further along.
        const QString filter =
            "trim=1.6:5.6,crop=300:340:160:20,loop=13:100,setpts=N/25/TB,pad=740:380:220:20,"
            "crop=520:360:220-16*floor(n/100):20*mod(floor(n/100)\\,2)";
        makeVideo({"-i", m_clip, "-vf", filter, "-g", "50", sandbox.path("made.mkv")});
        const AnyFile file(inputFileAt(sandbox.path("made.mkv")));
        QCOMPARE(file.count(), 14);
        for (const ListedGame& listed : file.foreignGames())
            QCOMPARE(listed.load().game.timeline().past()->venue().side, 0);
    }

    void gamesSideBySideHaveTheirSidesAndBeginBeforeTheFileEnds()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        makeVideo({"-i", m_clip, "-vf", "split,hstack", sandbox.path("made.mkv")});
        const InputFile input = inputFileAt(sandbox.path("made.mkv"));
        const AnyFile file(input);
        QCOMPARE(file.count(), 2);
        for (int index = 0; index < 2; ++index) {
            const Venue venue = file.foreignGames()[index].load().game.timeline().past()->venue();
            QCOMPARE(venue.side, index + 1);
            QVERIFY(std::abs(input.date() - venue.date - (10'480 - 1500)) < 100);
        }
    }

    void aReadingThatBreaksOffSaysSo()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const auto killed = withFfmpeg(
            sandbox, "case \"$*\" in *crop=*) \"$real\" -t 7 \"$@\"; kill -9 $$ ;; esac\n"
                     "exec \"$real\" \"$@\"");
        const AnyFile file(inputFileAt(m_clip));
        QVERIFY(file.foreignGames().at(0).isCutShort);
        SF_CONTAINS(file.foreignGames()[0].load().warnings.join(' '), "broke off at 0:06");
    }

    void aRefusalNamesItsRealCause()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        makeVideo({"-i", m_clip, "-t", "3.6", sandbox.path("early.mkv")});
        const QString early = runCli({"info", sandbox.path("early.mkv")}).err;
        QVERIFY2(early.contains("no game to keep") && !early.contains("hidden"), qPrintable(early));
        SF_CONTAINS(runCli({"watch", "window:abc"}).err, "by its number");
        const auto bare =
            withFfmpeg(sandbox, "case \"$*\" in *-devices) echo ' D lavfi' ;; *) exit 1 ;; esac");
        SF_CONTAINS(runCli({"watch", "window:0x400001"}).err, "built without x11grab");
    }

    void theSharedClipsGiveTheirTrueResults()
    {
        SF_REQUIRE_REFERENCE_DATA();
        qputenv("AV_LOG_FORCE_COLOR", "1");
        const QList<std::pair<QString, QJsonObject>> cases{
            {"short-game.mp4", {{"placements", 16}, {"lines", 5}, {"score", 4000}}},
            {"size-grows.ts", {{"placements", 16}, {"lines", 5}, {"score", 4000}}},
            {"dim-full-range.mp4", {{"placements", 16}, {"gaps", 0}}},
            {"level-29-at-20-minutes.mkv", {{"region", "ntsc"}, {"frames", 1098}}},
            {"level-30-shown-as-00.mp4", {{"start_level", 30}, {"score", 906'200}}},
            {"level-30-after-a-freeze.mp4", {{"level", 30}, {"score", 915'380}}}};
        for (const auto& [name, expected] : cases) {
            const QJsonObject info =
                QJsonDocument::fromJson(runCli({"info", referenceData("faults/" + name)}).out)
                    .object();
            for (const QString& key : expected.keys())
                QVERIFY2(info[key] == expected[key], qPrintable(name + ' ' + key));
        }
    }
};

SF_TEST_MAIN(video_streams_test, QCoreApplication, VideoStreamsTest)
#include "video_streams_test.moc"
