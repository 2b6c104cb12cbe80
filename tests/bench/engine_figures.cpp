#include "bench/bench.h"
#include "coach/casual/survival.h"
#include "coach/classic/models.h"
#include "coach/modern/srs_search.h"
#include "coach/perfect/paths.h"
#include "coach/perfect/solver.h"
#include "coach/self_play.h"
#include "formats/any_file.h"
#include "formats/recording/recording.h"
#include "history/condition.h"
#include "history/input_edits.h"
#include "review/review.h"
#include "storage/files.h"

#include <cstdio>

namespace sf::bench {
namespace {
void playTidily(Timeline& timeline)
{
    const GameState& state = timeline.lastState();
    const Choices choices(state, 3);
    const Pace pace = Pace::fromSpawn(3, 3);
    std::vector<float> worths;
    std::vector<Piece> nextPlaces;
    for (const Placement& placement : choices.placements()) {
        const survival::Node node = survival::after({BitBoard(state.memory)}, placement.piece);
        survival::findPlacements(state.setup, node.board, state.next[0], pace, nextPlaces);
        float& best = worths.emplace_back(survival::topOut);
        for (const Piece place : nextPlaces) {
            const survival::Node last = survival::after(node, place);
            best = std::max(best, last.gained + survival::valueOf(last.board));
        }
    }
    if (worths.empty() || state.ended())
        qFatal("the long game has topped out");
    for (const Buttons buttons :
         choices.buttonsFor(std::ranges::max_element(worths) - worths.begin()))
        timeline.append(buttons);
    while (state.phase != Phase::Fall && !state.ended())
        timeline.append({});
}

void measureReplay(const QString& name, const Timeline& timeline)
{
    const Log log = timeline.logFrom(timeline.first() + 1);
    const double seconds = medianSeconds(9, [&] {
        GameState state = startGame(timeline.setup());
        for (const Buttons buttons : log.buttons)
            step(state, buttons);
        if (state != timeline.lastState())
            qFatal("the replay has diverged");
    });
    report(name + " replay", static_cast<double>(log.buttons.size()) / seconds / 1e6,
           "million frames a second");
}

void measureHistory(const QString& name, const Game& game)
{
    const QByteArray recording = writeRecording(game);
    report(name + ": history", static_cast<double>(game.timeline().bytesUsed()) / 1e6, "MB");
    report(name + ": recording", static_cast<double>(recording.size()) / 1e3, "KB");
    report(name + ": open", 1e3 * medianSeconds(5, [&] { readRecording(recording); }), "ms");
    const Condition condition =
        Condition::parse("holes > 0 and piece == T or height > 12", game.setup().rules);
    report(name + ": search", 1e3 * medianSeconds(5, [&] { condition.framesIn(game.timeline()); }),
           "ms");
    // A button that does nothing keeps the game alive, so all of it is recomputed.
    const Frame early = game.timeline().first() + 1;
    report(name + ": recompute after an edit at the start",
           1e3 * medianSeconds(5,
                               [&] {
                                   Game copy = game;
                                   setButton(copy, early, early, Button::Select, true);
                               }),
           "ms");
}

void measureSeeks(const Timeline& timeline)
{
    Random random{1};
    std::vector<double> times(100'000);
    for (double& time : times) {
        const Frame frame = random.below(timeline.last());
        time = secondsOf([&] { timeline.at(frame); });
    }
    report("Seek in ten hours, 99th percentile", 1e6 * percentile(times, 0.99), "us");
}
} // namespace

Game longGame(Rules rules, double hours)
{
    Setup setup = test::setupOf(rules, rules == Rules::Classic ? 18 : 1);
    setup.drills = Drill::FixedLevel;
    setup.modern.goal = Goal::Endless;
    Game game = Game::fresh(setup);
    Timeline& timeline = game.timeline();
    while (secondsPlayed(setup, timeline.last()) < 3600 * hours) {
        while (rules == Rules::Modern &&
               timeline.last() < 24 * (timeline.lastState().tally.pieces - 1))
            timeline.append({});
        playTidily(timeline);
    }
    return game;
}

void measureForeignFiles()
{
    for (const char* name : {"nestrischamps/ericicx_3M.ngf", "tetrio/match-4.ttrm.gz"})
        if (const QString path = test::referenceData(name); QFileInfo::exists(path))
            report(QString("Open %1").arg(name),
                   1e3 * medianSeconds(5, [&] { test::readGame(readFile(path)); }), "ms");
}

/// The five cases that take solution-finder longest.
void measureSolver()
{
    const QString empty = "..........";
    const QList<std::pair<QStringList, std::string>> cases{
        {{"........#.", "........#.", "...#.##.#.", "..#####.#."}, "TI,[^TI]p2,*p4"},
        {{empty, empty, "####....##", "####...###", "####..####", "####...###"}, "TIOL,*p4"},
        {{"......#...", ".#....#...", ".#.##.#...", "####..#..."}, "[SZLJ]!,*p3"},
        {QStringList(4, "###......."), "*p7"},
        {QStringList(4, empty), "IOTSZJL,*p2,[IO]p2"}};
    for (const auto& [rows, text] : cases) {
        const perfect::Problem problem{Stack::of(boardFromRows(rows, srs::boardSize)),
                                       static_cast<int>(rows.size())};
        const Pattern pattern = Pattern::parse(text);
        report("Solve " + toQt(text),
               medianSeconds(3, [&] { chanceOf(problem, pattern, [](int, int) { return true; }); }),
               "s");
    }
}

/// Whole runs of the command, as solution-finder's times are.
void measurePaths()
{
    const QList<std::tuple<QString, QString, double>> cases{
        {"###.....##/###....###/###...####/###....###", "I,*p4", 3.6},
        {".........#/........##/##....####/##...#####", "*p7", 4.9},
        {"####....../####....../####....../####......", "*p7", 13.3},
        {"####....../###......./#####...../####......", "[TJO]!,*p4", 19.7}};
    for (const auto& [board, pattern, peer] : cases) {
        const QStringList call{"paths", board, pattern};
        const double seconds = medianSeconds(3, [&] { test::runCli(call); });
        report("Paths of " + board.first(10) + " " + pattern, seconds,
               QString("s (%1 times as fast as solution-finder)").arg(qRound(peer / seconds)));
    }
    double slowest = 0;
    for (const QStringList& row : test::readTable(test::referenceData("solutions.tsv")))
        if (row[3].contains("--minimal"))
            slowest = std::max(slowest,
                               secondsOf([&] { test::runCli(row.first(3) + row[3].split(u' ')); }));
    report("The slowest minimal set", slowest, "s");
}

void measureEngine()
{
    const Game hour = longGame(Rules::Classic, 1);
    const Game tenHours = longGame(Rules::Classic, 10);
    const Game modern = longGame(Rules::Modern, 1);
    measureReplay("Classic", hour.timeline());
    measureReplay("Modern", modern.timeline());
    measureSeeks(tenHours.timeline());
    measureHistory("One hour of Classic", hour);
    measureHistory("Ten hours of Classic", tenHours);
    measureHistory("One hour of Modern", modern);

    measureForeignFiles();

    constexpr std::uint64_t nodes = 67'002'200;
    const double seconds = medianSeconds(5, [] {
        if (perft(Memory(srs::boardSize), parseQueue("IOLJSZ")) != nodes)
            qFatal("perft has miscounted");
    });
    report("Perft of IOLJSZ", nodes / seconds / 1e6, "million nodes a second");

    measureSolver();
    measurePaths();

    const Game game = playBenchmark(Coach(CoachSettings{{}, benchmarkLines}), 1).game;
    report(QString("Review of a %1-line game, on all cores").arg(game.timeline().lastState().lines),
           medianSeconds(3,
                         [&] {
                             reviewGame(game.timeline(), Coach(CoachSettings{{.reaction = 18}}),
                                        [](int, int) { return true; });
                         }),
           "s");
}

void measureCoach()
{
    QStringList runs{"--untold --games 40 --tap 12", "--untold --games 40 --tap 20"};
    for (const char* hand : {"--tap 10", "--tap 12", "--tap 15", "--tap 20", "--tap 30", "--das",
                             "--das --quick-taps"})
        runs << QString("--benchmark tournament --reaction 18 --games 200 ") + hand;
    runs << "--benchmark attack --games 20"
         << "--benchmark dig --games 20";
    for (const QString& options : runs) {
        QProcess games;
        games.setStandardOutputFile(QProcess::nullDevice());
        games.start(PROGRAM_FOLDER "/stackframe-cli", ("selfplay " + options).split(u' '));
        games.waitForFinished(-1);
        std::printf("%s: %s", qPrintable(options), games.readAllStandardError().constData());
    }
}
} // namespace sf::bench
