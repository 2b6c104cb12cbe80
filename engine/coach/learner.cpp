#include "coach/learner.h"

#include "coach/instructions.h"

#include <cmath>
#include <utility>

namespace sf {
namespace {
template <int Size>
float dot(const Units<Size>& a, const Units<Size>& b)
{
    Lanes sums{};
    for (int i = 0; i < Units<Size>::groups; ++i)
        sums += a.lanes[i] * b.lanes[i];
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
           ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// Adds a dense layer's gradient, and returns the error of its rectified inputs.
template <int In, int Out, std::size_t Rows>
Units<In> backwards(const Units<In>& input, const Units<Out>& error,
                    const std::array<Units<Out>, Rows>& weights,
                    std::array<Units<Out>, Rows>& gradient)
{
    Units<In> earlier;
    gradient[In].add(error);
    for (int i = 0; i < In; ++i)
        if (input.at(i) > 0) {
            gradient[i].addScaled(error, input.at(i));
            earlier.set(i, dot(weights[i], error));
        }
    return earlier;
}

template <int Size>
void descend(Units<Size>& weights, Units<Size>& gradient, Units<Size>& meanSquare, float rate)
{
    for (int i = 0; i < Units<Size>::groups; ++i) {
        const Lanes slope = gradient.lanes[i];
        // The small constant keeps unused weights from dividing by zero or going subnormal.
        meanSquare.lanes[i] += (slope * slope + 1e-6F - meanSquare.lanes[i]) * 0.005F;
        Lanes scale;
        for (int lane = 0; lane < laneCount; ++lane)
            scale[lane] = std::sqrt(meanSquare.lanes[i][lane]);
        weights.lanes[i] -= slope / scale * rate;
    }
    gradient = {};
}
} // namespace

Learner::Learner(Random random)
{
    Network::forEachRow(*m_network, [&]<int Size>(Units<Size>& row) {
        constexpr float spread = Size == Network::narrow ? 0.25F : 0.08F;
        for (int i = 0; i < Size; ++i)
            row.set(i, spread * (static_cast<float>(random.below(2001)) / 1000 - 1));
    });
    Network::forEachRow(*m_meanSquare, [](auto& row) {
        for (Lanes& group : row.lanes)
            group += 0.01F;
    });
}

float Learner::observe(const Features& features, Target target)
{
    return runWith(bestInstructions(), [&] {
        const Network::Activations seen = m_network->run(features);
        const float miss = seen.points.at(target.piece) - target.points;
        Units<Network::outputs> error;
        error.set(target.piece, std::clamp(miss / Network::pointsPerOutput, -2.0F, 2.0F));
        const auto narrowError = backwards(seen.second, error, m_network->third, m_gradient->third);
        const auto wideError =
            backwards(seen.first, narrowError, m_network->second, m_gradient->second);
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
        for (std::size_t i = 0; i < m_network->second.size(); ++i)
            descend(m_network->second[i], m_gradient->second[i], m_meanSquare->second[i], rate / 2);
        for (std::size_t i = 0; i < m_network->third.size(); ++i)
            descend(m_network->third[i], m_gradient->third[i], m_meanSquare->third[i], rate / 2);
    });
}
} // namespace sf
