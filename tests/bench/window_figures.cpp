#include "bench/application.h"
#include "bench/bench.h"
#include "debugger/piano_roll.h"
#include "library/library_window.h"
#include "playfield/playfield.h"
#include "storage/summary_columns.h"
#include "support/foreign_files.h"
#include "support/planted.h"
#include "window/main_window.h"
#include "you/you_page.h"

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

/// Short console games that all differ.
double secondsToImport(int games)
{
    const test::Sandbox sandbox;
    std::vector<Game> captures;
    for (int index = 0; index < games; ++index) {
        Timeline played(test::setupOf(Rules::Classic, 18, 2 * index + 2));
        Random random{static_cast<std::uint64_t>(index)};
        test::playAtRandom(played, random, 1500);
        captures.push_back(test::readGame(test::filmed(played).join()).game);
    }
    Library library(sandbox.path("library"));
    return secondsOf([&] {
        for (const Game& game : captures)
            library.import(game);
    });
}

void measureLibrary(MainWindow& window)
{
    const Game game = test::plantedGame({.noisePercent = 10, .mostPieces = 600}, 1);
    window.parts().library.run([&](Library& library) {
        const Timeline& timeline = game.timeline();
        LibraryRow row;
        library.store(row, game, false);
        const Review review = reviewGame(timeline, Coach()).value();
        Study study = studyOf(timeline, review, Coach());
        study.standing = Study::Standing::Whole;
        library.reviews().store(digestOf(timeline), review);
        library.studies().store(digestOf(timeline), study);
        // Each copy gets a review and a study of its own.
        Database database(Library::defaultPath());
        database.run(QString("WITH n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 10000) "
                             "INSERT INTO games (id, started, counts, digest, %1) SELECT i, 600000 "
                             "* i, 1, hex(randomblob(12)), %1 FROM n, games")
                         .arg(summaryColumns));
        database.run("UPDATE games SET ending = 'over', score = abs(random() % 900000)");
        for (const char* copy :
             {"recordings SELECT games.id, sfr FROM games, recordings",
              "studies SELECT games.digest, version, figures FROM games, studies",
              "occasions SELECT games.digest, facts FROM games, occasions",
              "reviews SELECT games.digest, 99, accuracy, execution_errors, verdicts FROM games, "
              "reviews"})
            database.run(QString("INSERT INTO %1 WHERE games.id > 1").arg(copy));
    });
    window.parts().library.finish();
    report("Open You with 10,000 reviewed games, to its paint",
           1e3 * medianSeconds(5,
                               [&] {
                                   YouPage you(window.parts().library, window.parts().preferences);
                                   you.resize(1280, 700);
                                   window.parts().library.finish();
                                   you.grab();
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

void measureImports()
{
    report("Import 1,000 games", secondsToImport(1000), "s");
    report("Import 10,000 games", secondsToImport(10'000), "s");
}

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
