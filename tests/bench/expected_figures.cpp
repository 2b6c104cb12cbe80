#include "bench/bench.h"
#include "coach/parallel.h"
#include "coach/self_play.h"

#include <cmath>

namespace sf::bench {
namespace {
constexpr std::array lineCounts{0, 100, 200};

/// What the coach expected to gain from each of those line counts on, and what it then gained.
struct Forecasts {
    std::array<double, lineCounts.size()> expected{};
    std::array<double, lineCounts.size()> gained{};
};

Forecasts forecastsIn(const Coach& coach, std::uint8_t level, std::uint64_t seed)
{
    Timeline timeline(
        Setup{.seed = seed,
              .level = level,
              .classic = {
                  .capped = false, .dealer = Dealer::Benchmark, .doubleFrom = 39, .lineCap = 430}});
    Forecasts forecasts;
    std::size_t made = 0;
    for (; !timeline.lastState().ended(); playPiece(timeline, coach))
        if (const GameState& state = timeline.lastState();
            made < lineCounts.size() && state.lines >= lineCounts[made]) {
            const Advice advice = coach.advise(state, {.leavesRoom = false});
            forecasts.expected[made] = advice.best.empty() ? 0 : advice.best.front().value;
            forecasts.gained[made++] = -static_cast<double>(state.score);
        }
    for (double& gained : std::span(forecasts.gained).first(made))
        gained += static_cast<double>(timeline.lastState().score);
    return forecasts;
}
} // namespace

void measureExpectedScore()
{
    constexpr std::uint64_t firstSeed = 9001; // Nothing was trained on these, or fitted to them.
    constexpr std::size_t gameCount = 16;
    for (const auto& [technique, level] :
         {std::pair(Technique::Taps, 18), {Technique::Taps, 19}, {Technique::Das, 12}}) {
        const Coach coach({Hand{.technique = technique, .reaction = 18}});
        std::vector<Forecasts> games(gameCount);
        forEachInParallel(gameCount, coreCount(), [&, level = level](std::size_t game) {
            games[game] = forecastsIn(coach, level, firstSeed + game);
            return true;
        });
        for (std::size_t at = 0; at < lineCounts.size(); ++at) {
            double expected = 0;
            double gained = 0;
            double squares = 0;
            for (const Forecasts& game : games) {
                expected += game.expected[at];
                gained += game.gained[at];
                squares += std::pow(game.expected[at] - game.gained[at], 2);
            }
            const double variance = squares - std::pow(expected - gained, 2) / gameCount;
            report(QString("%1 from level %2, at %3 lines: expected over gained")
                       .arg(technique == Technique::Das ? "DAS" : "12 Hz")
                       .arg(level)
                       .arg(lineCounts[at]),
                   100 * (expected / gained - 1),
                   QString("% ± %1").arg(100 * std::sqrt(variance) / gained, 0, 'f', 1));
        }
    }
}
} // namespace sf::bench
