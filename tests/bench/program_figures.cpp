#include "bench/bench.h"
#include "storage/files.h"
#include "storage/library.h"
#include "support/desktop.h"

#include <QRegularExpression>
#include <QThread>

#include <xcb/xcb.h>

namespace sf::bench {
namespace {
using test::Desktop;

/// Sums a number over the /proc files of all of a process's threads.
double sumOverThreads(const QProcess& process, const QString& file, const QString& pattern)
{
    const QDir threads(QString("/proc/%1/task").arg(process.processId()));
    double sum = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        sum += QRegularExpression(pattern)
                   .match(readFile(threads.filePath(thread + '/' + file)))
                   .captured(1)
                   .toDouble();
    return sum;
}

double cpuSeconds(const QProcess& process)
{
    return sumOverThreads(process, "schedstat", R"(^(\d+))") / 1e9;
}

double wakeUps(const QProcess& process)
{
    return sumOverThreads(process, "status", R"(\nvoluntary_ctxt_switches:\s*(\d+))");
}

double residentMiB(const QProcess& process)
{
    return QRegularExpression(R"(VmRSS:\s*(\d+))")
               .match(readFile(QString("/proc/%1/status").arg(process.processId())))
               .captured(1)
               .toDouble() /
           1024;
}

/// From starting the program until the X server maps its window.
double startSeconds(Desktop& desktop)
{
    const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> x(
        xcb_connect(nullptr, nullptr), xcb_disconnect);
    const std::uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
    xcb_change_window_attributes(x.get(),
                                 xcb_setup_roots_iterator(xcb_get_setup(x.get())).data->root,
                                 XCB_CW_EVENT_MASK, &mask);
    xcb_flush(x.get());
    const double seconds = secondsOf([&] {
        desktop.program().start(PROGRAM_FOLDER "/stackframe", QStringList());
        while (const std::unique_ptr<xcb_generic_event_t, void (*)(void*)> event{
            xcb_wait_for_event(x.get()), std::free})
            if (event->response_type == XCB_MAP_NOTIFY)
                break;
    });
    desktop.kill();
    return seconds;
}

void measurePlay(Desktop& desktop, const QString& rules)
{
    desktop.launch({"--rules", rules, "--level", "6", "--seed", "123456"});
    QThread::sleep(1);
    const QProcess& program = desktop.program();
    QStringList keys{"key", "--delay", "250"};
    for (int round = 0; round < 4; ++round)
        keys << QString("Left x Left Left Left z Left Left Left Left Right x Right Right Right z "
                        "Right Right Right Right")
                    .split(u' ');
    const double before = cpuSeconds(program);
    const double seconds = secondsOf([&] { Desktop::xdotool(keys); });
    report("Playing " + rules + " at four keys a second: CPU",
           100 * (cpuSeconds(program) - before) / seconds, "% of a core");
    report("Playing " + rules + ": resident", residentMiB(program), "MiB");
    Desktop::xdotool({"key", "p", "sleep", "7"}); // The audio device closes after five seconds.
    const double woken = wakeUps(program);
    QThread::sleep(5);
    report("Paused: wake-ups in five seconds", wakeUps(program) - woken, "");
    desktop.kill();
}

/// Stores a game whose last pieces are left to fall, so that it is finished and needs a review.
void storeForReview(Library& library, const QString& path, Frame shorterBy = 0)
{
    Game game = test::loadGame(path);
    Timeline& timeline = game.timeline();
    timeline.truncate(timeline.last() - shorterBy);
    while (!timeline.lastState().ended())
        timeline.append({});
    LibraryRow row{.started = QDateTime::currentMSecsSinceEpoch()};
    library.store(row, game, false);
}

void measurePlayAfterAReview(Desktop& desktop)
{
    Library library(Library::defaultPath());
    for (const char* name : {"2-a_game_with_mistakes", "3-a_modern_sprint"})
        storeForReview(library, QString(SOURCE_FOLDER "/resources/samples/%1.sfr").arg(name));
    desktop.launch({});
    while (library.reviews().backlog().games > 0)
        QThread::sleep(1);
    Desktop::xdotool({"key", "Return", "sleep", "2", "key", "--delay", "250", "Left", "x", "space",
                      "Right", "space", "sleep", "2"});
    report("Playing after two reviews in the background: resident", residentMiB(desktop.program()),
           "MiB");
    desktop.kill();
}

/// Kills the program at random while it reviews, and counts the games left half done.
int killsDuringReviews(int kills, Random& random)
{
    const test::Sandbox sandbox;
    Library library(Library::defaultPath());
    for (int game = 0; game < 4 * kills; ++game)
        storeForReview(library, test::testData("movies/a19_short.fm2"), 400 + 9 * game);
    const auto runFor = [](const std::function<void()>& wait) {
        QProcess program;
        program.start(PROGRAM_FOLDER "/stackframe", QStringList());
        wait();
        program.kill();
        program.waitForFinished();
    };
    for (int kill = 0; kill < kills; ++kill)
        runFor([&] { QThread::msleep(1100 + random.below(600)); });
    runFor([&] {
        while (library.reviews().backlog().games > 0)
            QThread::sleep(1);
    });
    return static_cast<int>(
        std::ranges::count_if(library.entries(), [&](const LibraryEntry& entry) {
            const std::optional<Review> review =
                library.reviews().find(library.digestOfGame(entry.id));
            return !review || review->verdicts.size() !=
                                  movesOf(library.load(entry.id).first.game.timeline()).size();
        }));
}
} // namespace

void measureProgram()
{
    int count = 0;
    const QCoreApplication application(count, nullptr);
    Desktop desktop;
    std::vector<double> starts(15);
    for (double& start : starts)
        start = startSeconds(desktop);
    report("Start to window", 1e3 * percentile(starts, 0.5), "ms");
    measurePlay(desktop, "classic");
    measurePlay(desktop, "modern");
    measurePlayAfterAReview(desktop);
}

void measureKills()
{
    int count = 0;
    const QCoreApplication application(count, nullptr);
    Random random{1};
    double worst = 0;
    constexpr int kills = 100;
    for (int kill = 0; kill < kills; ++kill) {
        // Time is counted from the process's start, so start-up counts as play that is missing.
        QProcess program;
        const qint64 started = QDateTime::currentMSecsSinceEpoch();
        const double lived = secondsOf([&] {
            program.start(PROGRAM_FOLDER "/stackframe", {"--rules", "classic"});
            QThread::msleep(100 + random.below(4000));
            program.kill();
        });
        program.waitForFinished();
        Library library(Library::defaultPath());
        const std::optional<LibraryEntry> entry = library.takeInterrupted();
        if (entry &&
            (entry->started < started || !library.load(entry->id).first.warnings.isEmpty()))
            qFatal("the wrong game was offered back");
        worst = std::max(worst, lived - (entry ? entry->summary.seconds : 0));
    }
    report(QString("The most play missing after %1 kills").arg(kills), worst, "s");
    report("Games without a whole review after 30 kills during reviews",
           killsDuringReviews(30, random), "");
}
} // namespace sf::bench
