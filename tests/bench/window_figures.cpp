#include "bench/application.h"
#include "bench/bench.h"
#include "debugger/piano_roll.h"
#include "library/library_window.h"
#include "playfield/playfield.h"
#include "window/main_window.h"

#include <QScrollBar>

namespace sf::bench {
namespace {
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

/// From the opening of a game until the report is painted, as the window goes about it.
void measureReport(MainWindow& window)
{
    Parts& parts = window.parts();
    const auto secondsUntil = [&](const std::function<bool()>& isThere) {
        return secondsOf([&] {
            parts.session.open(SOURCE_FOLDER "/resources/samples/1-the_coach_from_level_18.sfr");
            runUntil([&] { return !parts.session.opener().isReading() && isThere(); });
            window.grab();
        });
    };
    window.show();
    const auto isWhole = [&] { return parts.review.review() && !parts.review.isRunning(); };
    report("Open a game, to its first verdict",
           secondsUntil([&] { return !parts.review.report().parts.empty(); }), "s");
    report("Open a game of 230 lines, to its whole report", secondsUntil(isWhole), "s");
    parts.library.finish();
    report("Open a game whose report is stored", secondsUntil(isWhole), "s");
    window.hide();
}

void measureLibrary(MainWindow& window)
{
    const Game game = test::loadGame(test::testData("movies/a19_short.fm2"));
    window.parts().library.run([&](Library& library) {
        for (int i = 0; i < 10'000; ++i) {
            LibraryRow row{.started = 60'000LL * i};
            library.store(row, game, false);
        }
        // Each game gets a review of its own, as long as that of a whole game.
        const Timeline reviewed =
            test::loadGame(SOURCE_FOLDER "/resources/samples/1-the_coach_from_level_18.sfr")
                .timeline();
        library.reviews().store("first", *reviewGame(reviewed, Coach(CoachSettings{{8}}),
                                                     [](int, int) { return true; }));
        Database database(Library::defaultPath());
        database.run("UPDATE games SET digest = hex(randomblob(12))");
        database.run("INSERT INTO reviews SELECT games.digest, 1, accuracy, execution_errors, "
                     "verdicts FROM games, reviews");
    });
    window.parts().library.finish();
    report(
        "Open Progress with 10,000 reviewed games, to its first paint",
        1e3 * medianSeconds(
                  5,
                  [&] {
                      LibraryWindow library(window.parts().library, window.parts().preferences);
                      library.showProgress();
                      window.parts().library.finish();
                      window.parts()
                          .library.finish(); // The mistakes are asked for once the games have come.
                      library.grab();
                  }),
        "ms");
    report("Open the Library with 10,000 games, to its first paint",
           1e3 * medianSeconds(5,
                               [&] {
                                   LibraryWindow library(window.parts().library,
                                                         window.parts().preferences);
                                   library.reload();
                                   window.parts().library.finish();
                                   library.grab();
                               }),
           "ms");
}
} // namespace

void measureWidgets()
{
    const Application application;
    MainWindow window;
    measureReport(window);
    auto& engine = const_cast<GameEngine&>(window.parts().session.engine());
    engine.setGame(longGame(Rules::Classic, 10), 0);
    Random random{1};
    Playfield playfield(window.parts().view());
    playfield.resize(QSize(400, 800) + QSize(2, 2) * Playfield::frameWidth);
    report(
        "Paint a whole board at 400 x 800",
        paintMilliseconds(playfield, [&] { engine.seek(random.below(engine.timeline().last())); }),
        "ms");
    PianoRoll roll(window.parts().session, window.parts().preferences);
    roll.resize(364, 500);
    roll.follow();
    report("Paint the piano roll among two million rows",
           paintMilliseconds(
               roll,
               [&] { roll.verticalScrollBar()->setValue(random.below(engine.timeline().last())); }),
           "ms");
    measureLibrary(window);
}
} // namespace sf::bench
