#include "coach/learning/modern_training.h"

#include "coach/learning/descent.h"
#include "coach/learning/modern_games.h"
#include "coach/learning/batches.h"

#include <utility>

namespace sf::modern {
namespace {
class ValueLearner {
public:
    explicit ValueLearner(Random random) { prepareToLearn(*m_network, *m_meanSquare, random); }

    const ValueNetwork& network() const { return *m_network; }

    /// Returns how far off the prediction was. Takes a step after each full batch.
    float observe(const Patterns& patterns, float target, float rate)
    {
        return runWith(bestInstructions(), [&] {
            const ValueNetwork::Activations seen = m_network->run(patterns);
            Units<laneCount> error;
            error.set(0, std::clamp((seen.value - target) / ValueNetwork::scale, -3.0F, 3.0F));
            const auto narrowError =
                backwards(seen.second, error, 0, m_network->third, m_gradient->third);
            const auto wideError =
                backwards(seen.first, narrowError, 0, m_network->second, m_gradient->second);
            for (const std::uint16_t pattern : patterns.present()) {
                m_gradient->first[pattern].add(wideError);
                m_seen[pattern] = true;
            }
            if (++m_inBatch == batchSize)
                update(rate);
            return std::abs(seen.value - target);
        });
    }

private:
    void update(float rate)
    {
        m_inBatch = 0;
        for (std::size_t i = 0; i < m_seen.size(); ++i)
            if (std::exchange(m_seen[i], false))
                descend(m_network->first[i], m_gradient->first[i], m_meanSquare->first[i], rate);
        for (std::size_t i = 0; i < m_network->second.size(); ++i)
            descend(m_network->second[i], m_gradient->second[i], m_meanSquare->second[i], rate / 2);
        for (std::size_t i = 0; i < m_network->third.size(); ++i)
            descend(m_network->third[i], m_gradient->third[i], m_meanSquare->third[i], rate / 2);
    }

    std::unique_ptr<ValueNetwork> m_network = std::make_unique<ValueNetwork>();
    std::unique_ptr<ValueNetwork> m_gradient = std::make_unique<ValueNetwork>();
    std::unique_ptr<ValueNetwork> m_meanSquare = std::make_unique<ValueNetwork>();
    std::array<bool, Patterns::count> m_seen{}; ///< In this batch.
    int m_inBatch = 0;
};
} // namespace

std::unique_ptr<ValueNetwork>
tune(const TuningPlan& plan, int threads,
     const std::function<void(const TuningProgress&, const ValueNetwork&)>& report)
{
    constexpr int parts = 20;
    constexpr int tableCount = 4 * batchSize;
    ValueLearner learner({plan.seed});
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
                         progress.miss += share * learner.observe(turn.patterns, turn.target, rate);
                         progress.gain += share * turn.gain;
                         progress.topOutsPerThousand += turn.toppedOut ? 1000 * share : 0;
                     });
        report(progress, learner.network());
    }
    return std::make_unique<ValueNetwork>(learner.network());
}
} // namespace sf::modern
