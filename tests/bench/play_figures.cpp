#include "bench/application.h"
#include "bench/bench.h"
#include "support/desktop.h"
#include "window/main_window.h"

#include <ctime>
#include <thread>

namespace sf::bench {
namespace {
struct Stint {
    std::vector<double> delays; ///< Of each frame's start, in seconds.
    double framesDue = 0;
    double cpuShare = 0; ///< Of one core, over all threads.
};

/// Plays the bot's game in the real window, in real time, through the player's buttons.
Stint playLive(Rules rules, double seconds)
{
    const Timeline script = longGame(rules, seconds / 3600 + 0.01).timeline();
    const test::Desktop desktop;
    const Application application;
    MainWindow window;
    window.show();
    QTest::qWait(1000);
    auto& engine = const_cast<GameEngine&>(window.parts().session.engine());
    engine.setGame(Game(Timeline(script.setup())), 0);
    const double rate = traitsOf(script.setup()).frameRate;
    Stint stint;
    const std::clock_t cpuBefore = std::clock();
    const auto start = Clock::now();
    QObject::connect(&engine, &GameEngine::aboutToTick, &window, [&] {
        stint.delays.push_back(secondsSince(start) -
                               static_cast<double>(stint.delays.size() + 1) / rate);
        engine.setHeldButtons(script.buttonsAt(engine.state().frame + 1));
        if (secondsSince(start) >= seconds)
            QApplication::exit();
    });
    QObject::connect(&engine, &GameEngine::statusChanged, &window, [&] {
        if (!engine.isLive())
            QApplication::exit();
    });
    engine.play();
    QApplication::exec();
    stint.framesDue = std::floor(secondsSince(start) * rate);
    stint.cpuShare =
        static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC / secondsSince(start);
    if (!engine.isLive() || engine.state() != script.at(engine.state().frame))
        qFatal("the window did not play the bot's game");
    return stint;
}
} // namespace

void measureFastPlay()
{
    report("Playing Classic on level 18: CPU", 100 * playLive(Rules::Classic, 20).cpuShare,
           "% of a core");
    report("Playing Modern at 2.5 pieces a second: CPU", 100 * playLive(Rules::Modern, 20).cpuShare,
           "% of a core");
}

void measureLatency()
{
    constexpr int presses = 400;
    const test::Desktop desktop;
    const Application application;
    MainWindow window;
    window.show();
    QTest::qWait(1000);
    Session& session = window.parts().session;
    session.startGame(handlingTrial({}), {}, Session::Start::AtOnce);
    QEventLoop loop;
    // The window is painted, and handed to the X server, before the loop takes its next turn.
    QObject::connect(&session.engine(), &GameEngine::boardChanged, &loop,
                     [&] { QTimer::singleShot(0, &loop, &QEventLoop::quit); });
    std::vector<double> delays;
    Random random{1};
    for (int press = 0; press < presses; ++press) {
        QTest::qWait(20);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(17'000)));
        QCoreApplication::processEvents();
        const Qt::Key key = press % 2 == 0 ? Qt::Key_Left : Qt::Key_Right;
        delays.push_back(secondsOf([&] {
            QTest::keyPress(window.windowHandle(), key);
            loop.exec();
        }));
        QTest::keyRelease(window.windowHandle(), key);
    }
    report("From a key to the painted frame, median", 1e3 * percentile(delays, 0.5), "ms");
    report("From a key to the painted frame, 99th percentile", 1e3 * percentile(delays, 0.99),
           "ms");
}

void measurePacing()
{
    const Stint stint = playLive(Rules::Classic, 600);
    const auto frames = static_cast<double>(stint.delays.size());
    const auto punctual =
        std::ranges::count_if(stint.delays, [](double delay) { return std::abs(delay) <= 2e-3; });
    report("Frames lost in ten minutes", stint.framesDue - frames, "");
    report("Frames that start within 2 ms of their time",
           100 * static_cast<double>(punctual) / frames, "%");
    report("The latest frame", 1e3 * percentile(stint.delays, 1), "ms");
}
} // namespace sf::bench
