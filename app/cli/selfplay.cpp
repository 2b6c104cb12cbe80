#include "cli/coaching.h"
#include "coach/classic/network.h"
#include "coach/parallel.h"
#include "coach/self_play.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "platform/system.h"
#include "rules/modern/garbage.h"
#include "storage/files.h"

#include <QDir>

#include <cmath>
#include <iostream>
#include <map>
#include <mutex>

namespace sf::cli {
namespace {
/// Prints games in the order of their seeds, whichever thread ends first, and sums them up.
class Scoreboard {
public:
    explicit Scoreboard(Benchmark benchmark) : m_benchmark(benchmark)
    {
        std::cout << (isModern() ? "seed\tpieces\tlines\tattack\tperfect_clears\n"
                                 : "seed\tscore\tlines\ttetrises\tdecisions\n");
    }

    void add(std::size_t index, const BenchmarkGame& result)
    {
        const GameState& state = result.game.timeline().lastState();
        const double figure = figureOf(state);
        ++m_games;
        m_sum += figure;
        m_squares += figure * figure;
        m_decisions += result.decisions;
        m_reached += state.lines >= 220 ? 1 : 0;
        m_perfectClears += state.tally.perfectClears;
        m_waiting[index] = rowOf(state, result.decisions);
        for (; m_waiting.contains(m_printed); m_waiting.erase(m_printed++))
            std::cout << m_waiting[m_printed].toStdString() << std::flush;
    }

    int games() const { return m_games; }

    QString summary(double cpuSeconds) const
    {
        const double mean = m_sum / m_games;
        const double error =
            std::sqrt(std::max(m_squares / m_games - mean * mean, 0.0) / std::max(m_games - 1, 1));
        const int decimals = m_benchmark == Benchmark::Attack ? 3
                             : m_benchmark == Benchmark::Dig  ? 1
                                                              : 0;
        const QString figure =
            QString("%1 +/- %2").arg(mean, 0, 'f', decimals).arg(error, 0, 'f', decimals);
        QString result = QObject::tr("mean score %1, %2% reach 220 lines")
                             .arg(figure)
                             .arg(100.0 * m_reached / m_games, 0, 'f', 1);
        if (m_benchmark == Benchmark::Attack)
            result = QObject::tr("%1 attack a piece, %2 without the perfect-clear bonus")
                         .arg(figure)
                         .arg(mean - guidelineRules.attack.perfectAttack * m_perfectClears / 1000 /
                                         m_games,
                              0, 'f', 3);
        if (m_benchmark == Benchmark::Dig)
            result = QObject::tr("%1 pieces").arg(figure);
        if (m_benchmark == Benchmark::Sprint)
            result = QObject::tr("%1 key presses").arg(figure);
        return QObject::tr("%1 games: %2, %3 ms of CPU a decision\n")
            .arg(m_games)
            .arg(result)
            .arg(1000 * cpuSeconds / m_decisions, 0, 'f', 3);
    }

private:
    bool isModern() const { return m_benchmark >= Benchmark::Attack; }

    double figureOf(const GameState& state) const
    {
        if (m_benchmark == Benchmark::Attack)
            return state.tally.attack / 1000.0;
        if (m_benchmark == Benchmark::Sprint)
            return state.tally.presses;
        return isModern() ? state.tally.locks : static_cast<double>(state.score);
    }

    QString rowOf(const GameState& state, int decisions) const
    {
        const int lines = m_benchmark == Benchmark::Dig
                              ? garbage::raceLength(state.setup.modern) - garbage::rowsLeft(state)
                              : state.lines;
        const QString row = QString("%1\t%2\t%3\t%4\t%5\n").arg(state.setup.seed);
        return isModern()
                   ? row.arg(state.tally.locks)
                         .arg(lines)
                         .arg(state.tally.attack)
                         .arg(state.tally.perfectClears)
                   : row.arg(state.score).arg(lines).arg(state.tally.tetrises).arg(decisions);
    }

    Benchmark m_benchmark;
    double m_perfectClears = 0;
    std::map<std::size_t, QString> m_waiting;
    std::size_t m_printed = 0;
    int m_games = 0;
    int m_reached = 0;
    double m_sum = 0;
    double m_squares = 0;
    double m_decisions = 0;
};

void selfPlay(const Call& call)
{
    const auto games = static_cast<int>(call.number("games", 1, 10'000'000, 10));
    const auto firstSeed = static_cast<std::uint64_t>(
        call.number("first-seed", 0, std::numeric_limits<qint64>::max(), 1));
    const auto threads = static_cast<int>(call.number("threads", 1, 1024, coreCount()));
    CoachSettings settings{handOf(call).value_or(Hand())};
    const QString name = call.has("benchmark") ? call.text("benchmark") : "classic";
    const qsizetype known =
        QStringList{"classic", "tournament", "attack", "dig", "sprint"}.indexOf(name);
    if (known < 0)
        throw UsageError(
            QObject::tr("--benchmark takes classic, tournament, attack, dig or sprint"));
    const auto benchmark = static_cast<Benchmark>(known);
    if (benchmark == Benchmark::Classic && !call.has("untold"))
        settings.endLines = benchmarkLines;
    const QString folder = call.text("save");
    if (call.has("save"))
        makeFolder(folder);
    std::unique_ptr<Network> network;
    if (const QString path = call.text("weights"); call.has("weights"))
        network = at(path, [&] { return readWeights<Network>(readFile(path)); });
    settings.network = network.get();
    const Coach coach(settings);
    Scoreboard scoreboard(benchmark);
    QString failure;
    std::mutex mutex;
    const double start = platform::processorSeconds();
    forEachInParallel(games, threads, [&](std::size_t index) {
        const BenchmarkGame result = playBenchmark(coach, firstSeed + index, benchmark);
        const std::scoped_lock lock(mutex);
        try {
            if (!folder.isEmpty())
                writeOutput(
                    unusedPath(QDir(folder).filePath(QString::number(firstSeed + index)), "sfr"),
                    writeRecording(result.game));
        } catch (const Error& error) {
            failure = messageOf(error);
        }
        scoreboard.add(index, result);
        showProgress(scoreboard.games(), games);
        return failure.isEmpty();
    });
    if (!failure.isEmpty())
        fail(failure);
    std::cerr << scoreboard.summary(platform::processorSeconds() - start).toStdString();
}
} // namespace

Command selfPlayCommand()
{
    return {
        "selfplay",
        {},
        QObject::tr("Play the coach's benchmark."),
        withHandOptions(
            {{"games", QObject::tr("How many games. The default is 10."), "N"},
             {"first-seed", QObject::tr("The first game's seed. The default is 1."), "S"},
             {"benchmark", QObject::tr("classic, the default; tournament; attack; dig; or sprint."),
              "NAME"},
             {"untold", QObject::tr("Do not tell the coach that the game ends at 230 lines, as the "
                                    "window's coach is not told.")},
             {"threads", QObject::tr("The default is one for each core."), "N"},
             {"save", QObject::tr("Write each game there as SEED.sfr. No file is replaced."),
              "DIR"},
             {"weights", QObject::tr("Play with these weights, not the shipped ones."), "FILE"}}),
        selfPlay};
}
} // namespace sf::cli
