#include "bench/bench.h"
#include "formats/position/board_text.h"
#include "history/queries.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "support/support.h"

#include <QDir>
#include <QProcess>

#include <sys/resource.h>

namespace sf::bench {
namespace {
/// Each placement with the stack that it was made on, and the rows that it cleared.
struct Placed {
    QString board;
    int cleared = 0;
    bool operator==(const Placed&) const = default;
};

QList<Placed> placementsOf(const History& history)
{
    QList<Placed> placements;
    for (const Move& move : movesOf(history)) {
        Memory board = history.at(move.spawn).memory;
        board.write(history.at(move.lock).piece);
        const QString text = rowsOf(board).join(u'/').replace(QRegularExpression("[A-Z]"), "X");
        placements << Placed{text + letterOf(history.at(move.lock).piece.type),
                             std::popcount(board.removeFullRows())};
    }
    return placements;
}

struct Tally {
    double played = 0;
    double missed = 0;
    double invented = 0;
    double wrongClears = 0; ///< Missed or invented.

    void compare(const QString& video, QList<Placed> truth)
    {
        const auto fault = [&](double& count, const char* what, const Placed& placed) {
            ++count;
            wrongClears += placed.cleared > 0 ? 1 : 0;
            qInfo("%s: %s %s", qPrintable(QFileInfo(video).fileName()), what,
                  qPrintable(placed.board));
        };
        played += static_cast<double>(truth.size());
        const ListedFile file = listFile(video);
        for (const ListedGame& game : file.games)
            for (const Placed& placed : placementsOf(game.load().game.timeline()))
                if (!truth.removeOne(placed))
                    fault(invented, "invented", placed);
        for (const Placed& placed : truth)
            fault(missed, "missed", placed);
    }
};

/// With that of the programs that it starts.
double processorSecondsOf(const QString& program, const QStringList& arguments)
{
    const auto used = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = used();
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return used() - before;
}

void measureVideoRefusal()
{
    // A busy picture with a key frame every two seconds, as streams have, repeated for an hour.
    const test::Sandbox sandbox;
    QProcess::execute("ffmpeg",
                      {"-v", "error", "-f", "lavfi", "-i", "testsrc2=s=1920x1080:r=30:d=12", "-g",
                       "60", "-preset", "veryfast", "-b:v", "4M", sandbox.path("part.mp4")});
    QProcess::execute("ffmpeg", {"-v", "error", "-stream_loop", "299", "-i",
                                 sandbox.path("part.mp4"), "-c", "copy", sandbox.path("hour.mp4")});
    report("refusing an hour of 1080p with no game",
           processorSecondsOf(PROGRAM_FOLDER "/stackframe-cli", {"info", sandbox.path("hour.mp4")}),
           "s of CPU");
}

} // namespace

QString renderedVideo(const QString& game, const QString& look)
{
    const QString folder = PROGRAM_FOLDER "/../sweep";
    QString path = QString("%1/%2-%3.mp4").arg(folder, look, game);
    const QString unfinished = folder + "/unfinished.mp4";
    makeFolder(folder);
    if (!QFile::exists(path) &&
        (QProcess::execute("python3", {test::referenceData("video/render.py"),
                                       test::referenceData("nestrischamps/" + game + ".ngf"),
                                       unfinished, "--look", look, "--drop", "0.02"}) != 0 ||
         !QFile::rename(unfinished, path)))
        qFatal("the video could not be rendered");
    return path;
}

void measureVideoCost()
{
    const test::Sandbox sandbox;
    const QString path = sandbox.path("stream.mp4");
    QProcess::execute("ffmpeg", {"-v", "error", "-i", renderedVideo("yobi_777k", "stream"), "-t",
                                 "61.5", "-c", "copy", path});
    const double pipe = processorSecondsOf(
        "sh",
        {"-c",
         R"(ffmpeg -v error -i "$0" -vf crop=602:632:334:36 -pix_fmt yuv420p -f rawvideo - | cat >/dev/null)",
         path});
    report("reading 720p60 video, against FFmpeg's cropped pipe",
           processorSecondsOf(PROGRAM_FOLDER "/stackframe-cli", {"info", path}) / pipe, "times");
    report("watching 720p60 video",
           100 * processorSecondsOf(PROGRAM_FOLDER "/stackframe-cli", {"watch", path}) / 61.5,
           "% of a core");
    measureVideoRefusal();
}

void measureVideoSweep()
{
    for (const QString look : {"bad", "card", "vod", "stream", "emulator"}) {
        Tally tally;
        for (const QFileInfo& file :
             QDir(test::referenceData("nestrischamps")).entryInfoList({"*.ngf"})) {
            QList<Placed> truth;
            QStringList unreadable;
            tolerate(unreadable,
                     [&] { truth = placementsOf(test::loadGame(file.filePath()).timeline()); });
            if (!truth.isEmpty())
                tally.compare(renderedVideo(file.completeBaseName(), look), truth);
        }
        report(QString("%1: right among %2 placements").arg(look).arg(tally.played),
               100 * (1 - tally.missed / tally.played), "%");
        report(look + ": placements that were not played", tally.invented, "");
        report(look + ": wrong clears", tally.wrongClears, "");
    }
}
} // namespace sf::bench
