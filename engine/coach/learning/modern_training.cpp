#include "coach/learning/modern_training.h"

#include "coach/learning/learner.h"
#include "coach/learning/modern_games.h"

#include <utility>

namespace sf::modern {
namespace {
/// Returns how far off the prediction was.
float learnFrom(Learner<ValueNetwork>& learner, const SparringTable::Turn& turn, float rate)
{
    return runWith(bestInstructions(), [&] {
        const ValueNetwork::Activations seen = learner.network().run(turn.patterns);
        Units<laneCount> error;
        error.set(0, std::clamp((seen.value - turn.target) / ValueNetwork::scale, -3.0F, 3.0F));
        learner.finishExample(turn.patterns.present(), seen.first,
                              learner.backwards(&ValueNetwork::third, seen.second, error, 0), 0,
                              rate);
        return std::abs(seen.value - turn.target);
    });
}
} // namespace

std::unique_ptr<ValueNetwork>
tune(const TuningPlan& plan, int threads,
     const std::function<void(const TuningProgress&, const ValueNetwork&)>& report)
{
    constexpr int parts = 20;
    constexpr int tableCount = 4 * batchSize;
    Learner<ValueNetwork> learner({plan.seed});
    if (plan.skill == Skill::Fight) {
        learner.network() = ValueNetwork::shipped(Skill::Attack);
        std::ranges::fill(std::span(learner.network().first).subspan(Patterns::fightGroup),
                          Units<ValueNetwork::wide>());
    }
    std::vector<SparringTable> tables;
    tables.reserve(tableCount);
    for (int index = 0; index < tableCount; ++index)
        tables.emplace_back(plan.skill, plan.seed + 1 + index, index % 5 == 0);
    const std::int64_t rounds = std::max<std::int64_t>(plan.moves / parts / tableCount, 1);
    for (int part = 0; part < parts; ++part) {
        const float left = 1 - static_cast<float>(part) / parts;
        const float rate = 2e-5F + 1e-3F * left * left;
        const auto play = [&](SparringTable& table, const ValueNetwork& player,
                              std::int64_t round) {
            // A player that always tops out has nothing to learn from, so it is helped at first.
            const float guidance =
                1 - static_cast<float>((part * rounds + round) * tableCount) / 5e5F;
            return table.play(player, guidance);
        };
        TuningProgress progress{(part + 1) * rounds * tableCount};
        const double share = 1.0 / static_cast<double>(rounds * tableCount);
        playAndLearn(tables, learner.network(), rounds, threads, play,
                     [&](const SparringTable::Turn& turn) {
                         progress.miss += share * learnFrom(learner, turn, rate);
                         progress.gain += share * turn.gain;
                         progress.topOutsPerThousand += turn.toppedOut ? 1000 * share : 0;
                     });
        report(progress, learner.network());
    }
    return std::make_unique<ValueNetwork>(learner.network());
}
} // namespace sf::modern
