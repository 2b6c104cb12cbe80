#include "bench/bench.h"
#include "formats/position/board_text.h"
#include "history/queries.h"
#include "storage/imports.h"
#include "support/support.h"

#include <QDir>
#include <QProcess>

#include <sys/resource.h>

namespace sf::bench {
namespace {
/// Each placement, with the stack that it was made on.
QStringList placementTexts(const History& history)
{
    QStringList texts;
    for (const Move& move : movesOf(history)) {
        Memory board = history.at(move.spawn).memory;
        for (const Point cell : history.at(move.lock).piece.cells())
            if (board.contains(cell))
                board[cell] = garbageCell;
        texts << rowsOf(board).join(u'/').replace(QRegularExpression("[A-Z]"), "X");
    }
    return texts;
}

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

void renderVideo(const QString& game, const QString& path, const QStringList& options)
{
    QProcess::execute("python3",
                      QStringList{test::referenceData("video/render.py"), game, path} + options);
}
} // namespace

void measureVideoCost()
{
    const test::Sandbox sandbox;
    const QString path = sandbox.path("stream.mp4");
    renderVideo(test::referenceData("nestrischamps/yobi_777k.ngf"), path,
                {"--look", "stream", "--seconds", "60"});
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
}

void measureVideoSweep()
{
    const test::Sandbox sandbox;
    const QString path = sandbox.path("game.mp4");
    for (const QString look : {"vod", "card", "bad", "stream", "emulator"}) {
        double right = 0;
        double all = 0;
        double invented = 0;
        for (const QFileInfo& file :
             QDir(test::referenceData("nestrischamps")).entryInfoList({"*.ngf"})) {
            QStringList truth;
            QStringList unreadable;
            tolerate(unreadable,
                     [&] { truth = placementTexts(test::loadGame(file.filePath()).timeline()); });
            if (truth.isEmpty())
                continue;
            all += static_cast<double>(truth.size());
            renderVideo(file.filePath(), path, {"--look", look, "--drop", "0.02"});
            const ListedFile video = listFile(path);
            for (const ListedGame& game :
                 video.content ? video.content->foreignGames() : std::vector<ListedGame>())
                for (const QString& placement : placementTexts(game.load().game.timeline()))
                    ++(truth.removeOne(placement) ? right : invented);
        }
        report("placements found, look " + look, 100 * right / all, "%");
        report("placements that were not played, look " + look, invented, "");
    }
}
} // namespace sf::bench
