#include "bench/application.h"
#include "bench/bench.h"
#include "playfield/playfield.h"
#include "support/desktop.h"
#include "video/live_window.h"
#include "window/main_window.h"
#include "window/wiring.h"

#include <QDir>
#include <QLabel>

namespace sf::bench {
namespace {
class PaintSpy : public QObject {
public:
    bool eventFilter(QObject* /*target*/, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int paints = 0;
};

/// Shows pictures of a game in a window, and times how long each takes to reach the mirror.
void measureMirror(LiveWindow& live, const QString& video)
{
    const QTemporaryDir stills;
    QProcess::execute("ffmpeg", {"-v", "error", "-ss", "10", "-i", video, "-vf", "fps=1",
                                 "-frames:v", "20", stills.filePath("%02d.bmp")});
    std::vector<QPixmap> pictures;
    for (const QFileInfo& file : QDir(stills.path()).entryInfoList(QDir::Files))
        pictures.emplace_back(file.filePath());
    QLabel source;
    source.setPixmap(pictures.back());
    source.move(0, 720);
    source.show();
    QTest::qWait(500);
    live.watch(QString("window:%1").arg(source.winId()));
    QTest::qWait(3000);
    PaintSpy mirror;
    live.findChild<Playfield*>()->installEventFilter(&mirror);
    std::vector<double> delays(400);
    Random random{1};
    for (std::size_t index = 0; double& delay : delays) {
        QTest::qWait(100 + static_cast<int>(random.below(17)));
        mirror.paints = 0;
        delay = secondsOf([&] {
            source.setPixmap(pictures[index++ % pictures.size()]);
            source.repaint();
            runUntil([&] { return mirror.paints > 0; });
        });
    }
    report("From a 720p window to the mirror, median", 1e3 * percentile(delays, 0.5), "ms");
    report("From a 720p window to the mirror, at worst", 1e3 * percentile(delays, 1), "ms");
}

bool showsCurtain(const Playfield& mirror)
{
    const Picture& picture = mirror.picture();
    return std::ranges::count(std::span(picture.tiles).first(picture.columns), Tile()) == 0;
}

/// Watches a whole game at its own pace.
void measureReport(MainWindow& window, LiveWindow& live, const QString& video)
{
    constexpr int wholeGame = 500; // Pieces. The mirror's stills make only short games.
    Parts& parts = window.parts();
    const Playfield& mirror = *live.findChild<Playfield*>();
    live.watch(video);
    runUntil([&] { return showsCurtain(mirror); });
    const double seconds = secondsOf([&] {
        runUntil([&] {
            return parts.review.review() && !parts.review.isRunning() &&
                   std::ssize(parts.review.review()->verdicts) > wholeGame;
        });
        window.grab();
    });
    report("From the curtain of a live game of 224 lines to its whole report", seconds, "s");
}
} // namespace

void measureLiveVideo()
{
    const QString video = renderedVideo("yobi_777k", "stream");
    const test::Desktop desktop({}, "1280x1440");
    const Application application;
    MainWindow window;
    window.show();
    watchConsole(window.parts(), &window);
    LiveWindow& live = *window.findChild<LiveWindow*>();
    measureMirror(live, video);
    measureReport(window, live, video);
}
} // namespace sf::bench
