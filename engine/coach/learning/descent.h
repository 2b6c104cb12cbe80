#pragma once

#include "coach/learning/layers.h"
#include "core/random.h"

/// The steps of learning by RMSProp, for any of the coach's networks.
namespace sf {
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
Units<In> backwards(const Units<In>& input, const Units<Out>& error, int regime,
                    const std::array<Units<Out>, Rows>& layers,
                    std::array<Units<Out>, Rows>& gradients)
{
    const auto weights = std::span(layers).subspan(std::size_t{In + 1} * regime);
    const auto gradient = std::span(gradients).subspan(std::size_t{In + 1} * regime);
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

/// Gives a network small random weights, and its running squares of the slope a first value.
template <typename Net>
void prepareToLearn(Net& network, Net& meanSquare, Random random)
{
    Net::forEachRow(network, [&]<int Size>(Units<Size>& row) {
        constexpr float spread = Size == Net::narrow ? 0.25F : 0.08F;
        for (int i = 0; i < Size; ++i)
            row.set(i, spread * (static_cast<float>(random.below(2001)) / 1000 - 1));
    });
    Net::forEachRow(meanSquare, [](auto& row) {
        for (Lanes& group : row.lanes)
            group += 0.01F;
    });
}
} // namespace sf
