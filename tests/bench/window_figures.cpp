#include "bench/bench.h"
#include "debugger/piano_roll.h"
#include "library/library_window.h"
#include "playfield/playfield.h"
#include "support/desktop.h"
#include "window/main_window.h"

#include <QApplication>
#include <QScrollBar>

namespace sf::bench {
namespace {
/// QApplication keeps a reference to its argument count.
struct Application {
    int count = 1;
    std::string name = "stackframe-bench";
    std::array<char*, 1> arguments{name.data()};
    QApplication application{count, arguments.data()};
};

double paintMilliseconds(QWidget& widget, const std::function<void()>& change)
{
    QImage image(widget.size(), QImage::Format_RGB32);
    std::vector<double> times(500);
    for (double& time : times) {
        change();
        time = secondsOf([&] { widget.render(&image); });
    }
    return 1e3 * percentile(times, 0.5);
}

void measureLibrary(MainWindow& window)
{
    const Game game = test::loadGame(test::testData("movies/a19_short.fm2"));
    window.library().run([&](Library& library) {
        for (int i = 0; i < 10'000; ++i) {
            LibraryRow row{.started = 60'000LL * i};
            library.store(row, game, false);
        }
    });
    window.library().finish();
    report("Open the Library with 10,000 games, to its first paint",
           1e3 * medianSeconds(5,
                               [&] {
                                   LibraryWindow library(window.library(),
                                                         window.context().preferences);
                                   library.reload();
                                   window.library().finish();
                                   library.grab();
                               }),
           "ms");
}
} // namespace

void measureWidgets()
{
    const Application application;
    MainWindow window;
    GameEngine& engine = window.context().engine;
    engine.setGame(longGame(Rules::Classic, 10), 0);
    Random random{1};
    Playfield playfield(window.context());
    playfield.resize(QSize(400, 800) + QSize(2, 2) * Playfield::frameWidth);
    report(
        "Paint a whole board at 400 x 800",
        paintMilliseconds(playfield, [&] { engine.seek(random.below(engine.timeline().last())); }),
        "ms");
    PianoRoll roll(window.context());
    roll.resize(364, 500);
    roll.follow();
    report("Paint the piano roll among two million rows",
           paintMilliseconds(
               roll,
               [&] { roll.verticalScrollBar()->setValue(random.below(engine.timeline().last())); }),
           "ms");
    measureLibrary(window);
}

void measurePacing()
{
    constexpr double minutes = 10;
    const Timeline script = longGame(Rules::Classic, minutes / 60 + 0.01).timeline();
    const test::Desktop desktop;
    const Application application;
    MainWindow window;
    window.show();
    QTest::qWait(1000);
    GameEngine& engine = window.context().engine;
    window.context().document.replace(Game(Timeline(script.setup())), 0);
    const double rate = traitsOf(script.setup()).frameRate;
    std::vector<double> delays;
    const auto start = Clock::now();
    engine.play([&](const GameState& state) {
        delays.push_back(secondsSince(start) - static_cast<double>(delays.size() + 1) / rate);
        if (secondsSince(start) >= 60 * minutes)
            QApplication::exit();
        return script.buttonsAt(state.frame + 1);
    });
    QApplication::exec();
    report("Frames lost in ten minutes",
           std::floor(secondsSince(start) * rate) - static_cast<double>(delays.size()), "");
    report("Frames that start within 2 ms of their time",
           100.0 *
               static_cast<double>(std::ranges::count_if(
                   delays, [](double delay) { return std::abs(delay) <= 2e-3; })) /
               static_cast<double>(delays.size()),
           "%");
    report("The latest frame", 1e3 * percentile(delays, 1), "ms");
}
} // namespace sf::bench
