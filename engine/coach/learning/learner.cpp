#include "coach/learning/learner.h"

#include "coach/learning/descent.h"
#include "coach/instructions.h"
#include "core/error.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace sf {
Learner::Learner(Random random)
{
    prepareToLearn(*m_network, *m_meanSquare, random);
    // Top-outs are rare, and a first guess of even odds would drown the points in noise.
    for (int regime = 1; regime <= Features::regimes; ++regime)
        m_network->danger[regime * (Network::narrow + 1) - 1].lanes[0] -= 2;
}

float Learner::observe(const Features& features, Target target)
{
    return runWith(bestInstructions(), [&] {
        const Network::Activations seen = m_network->run(features);
        const float miss = seen.points.at(target.piece) - target.points;
        Units<Network::outputs> error;
        error.set(target.piece, std::clamp(miss / Network::pointsPerOutput, -2.0F, 2.0F));
        // A small risk is multiplied by a large stake, so it has to be learnt more finely.
        const float risk = seen.risk.at(target.piece);
        Units<Network::outputs> riskError;
        riskError.set(target.piece, std::max((risk - target.risk) / (risk + 0.05F), -4.0F));
        const int regime = features.regime();
        auto narrowError =
            backwards(seen.second, error, regime, m_network->third, m_gradient->third);
        narrowError.add(
            backwards(seen.second, riskError, regime, m_network->danger, m_gradient->danger));
        const auto wideError =
            backwards(seen.first, narrowError, regime, m_network->second, m_gradient->second);
        m_seenRegimes[regime] = true;
        for (const std::uint16_t feature : features.present()) {
            m_gradient->first[feature].add(wideError);
            m_seen[feature] = true;
        }
        return std::abs(miss);
    });
}

void Learner::update(float rate)
{
    runWith(bestInstructions(), [&] {
        for (std::size_t i = 0; i < m_seen.size(); ++i)
            if (std::exchange(m_seen[i], false))
                descend(m_network->first[i], m_gradient->first[i], m_meanSquare->first[i], rate);
        const auto descendLayers = [&](auto layers) {
            const std::size_t rows = ((*m_network).*layers).size();
            for (std::size_t i = 0; i < rows; ++i)
                if (m_seenRegimes[i * Features::regimes / rows])
                    descend(((*m_network).*layers)[i], ((*m_gradient).*layers)[i],
                            ((*m_meanSquare).*layers)[i], rate / 2);
        };
        descendLayers(&Network::second);
        descendLayers(&Network::third);
        descendLayers(&Network::danger);
        m_seenRegimes = {};
    });
}

std::vector<char> Learner::save() const
{
    std::vector<char> bytes(2 * sizeof(Network));
    std::memcpy(bytes.data(), m_network.get(), sizeof(Network));
    std::memcpy(&bytes[sizeof(Network)], m_meanSquare.get(), sizeof(Network));
    return bytes;
}

void Learner::restore(std::span<const char> bytes)
{
    if (bytes.size() != 2 * sizeof(Network))
        throw Error("the checkpoint is cut short, or is for another network");
    std::memcpy(static_cast<void*>(m_network.get()), bytes.data(), sizeof(Network));
    std::memcpy(static_cast<void*>(m_meanSquare.get()), &bytes[sizeof(Network)], sizeof(Network));
}
} // namespace sf
