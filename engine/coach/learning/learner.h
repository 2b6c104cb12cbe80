#pragma once

#include "coach/instructions.h"
#include "coach/learning/batches.h"
#include "coach/learning/layers.h"
#include "core/random.h"

#include <cstring>
#include <utility>

namespace sf {
/// Fits any of the coach's networks to examples, by RMSProp on small batches.
template <typename Net>
class Learner {
public:
    /// Starts from small random weights.
    explicit Learner(Random random)
    {
        forEachRow(*m_network, [&]<int Size>(Units<Size>& row) {
            constexpr float spread = Size == Net::narrow ? 0.25F : 0.08F;
            for (int i = 0; i < Size; ++i)
                row.set(i, spread * (static_cast<float>(random.below(2001)) / 1000 - 1));
        });
        forEachRow(*m_meanSquare, [](auto& row) {
            for (Lanes& group : row.lanes)
                group += 0.01F;
        });
    }

    Net& network() { return *m_network; }

    const Net& network() const { return *m_network; }

    /// Adds a dense layer's gradient for one example, and returns the error of the layer's inputs.
    template <int In, int Out>
    Units<In> backwards(auto layer, const Units<In>& input, const Units<Out>& error, int regime)
    {
        const auto weights = std::span((*m_network).*layer).subspan(std::size_t{In + 1} * regime);
        const auto gradient = std::span((*m_gradient).*layer).subspan(std::size_t{In + 1} * regime);
        Units<In> earlier;
        gradient[In].add(error);
        for (int i = 0; i < In; ++i)
            if (input.at(i) > 0) {
                gradient[i].addScaled(error, input.at(i));
                earlier.set(i, dot(weights[i], error));
            }
        return earlier;
    }

    /// Takes the error of the second layer back to the patterns that were present. After each full
    /// batch, the weights move by `rate`.
    void finishExample(std::span<const std::uint16_t> present, const Units<Net::wide>& first,
                       const Units<Net::narrow>& error, int regime, float rate)
    {
        const Units<Net::wide> wideError = backwards(&Net::second, first, error, regime);
        m_seenRegimes[regime] = true;
        for (const std::uint16_t pattern : present) {
            m_gradient->first[pattern].add(wideError);
            m_seen[pattern] = true;
        }
        if (++m_examples % batchSize == 0)
            update(rate);
    }

    /// All that it has learnt, exactly, as this machine holds it.
    std::vector<char> save() const
    {
        std::vector<char> bytes(2 * sizeof(Net));
        std::memcpy(bytes.data(), m_network.get(), sizeof(Net));
        std::memcpy(&bytes[sizeof(Net)], m_meanSquare.get(), sizeof(Net));
        return bytes;
    }

    /// Throws `Error` if the bytes did not come from `save`.
    void restore(std::span<const char> bytes)
    {
        if (bytes.size() != 2 * sizeof(Net))
            throw Error("the checkpoint is cut short, or is for another network");
        std::memcpy(static_cast<void*>(m_network.get()), bytes.data(), sizeof(Net));
        std::memcpy(static_cast<void*>(m_meanSquare.get()), &bytes[sizeof(Net)], sizeof(Net));
    }

private:
    template <int Size>
    static float dot(const Units<Size>& a, const Units<Size>& b)
    {
        Lanes sums{};
        for (int i = 0; i < Units<Size>::groups; ++i)
            sums += a.lanes[i] * b.lanes[i];
        return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
               ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    }

    void descend(auto layer, std::size_t row, float rate)
    {
        auto& weights = ((*m_network).*layer)[row];
        auto& gradient = ((*m_gradient).*layer)[row];
        auto& meanSquare = ((*m_meanSquare).*layer)[row];
        for (int i = 0; i < weights.groups; ++i) {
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

    void update(float rate)
    {
        for (std::size_t row = 0; row < m_seen.size(); ++row)
            if (std::exchange(m_seen[row], false))
                descend(&Net::first, row, rate);
        const auto descendDense = [&](auto layer) {
            const std::size_t rows = ((*m_network).*layer).size();
            for (std::size_t row = 0; row < rows; ++row)
                if (m_seenRegimes[row * Net::regimes / rows])
                    descend(layer, row, rate / 2);
        };
        std::apply([&](auto... layers) { (descendDense(layers), ...); }, Net::denseLayers());
        m_seenRegimes = {};
    }

    std::unique_ptr<Net> m_network = std::make_unique<Net>();
    std::unique_ptr<Net> m_gradient = std::make_unique<Net>();
    std::unique_ptr<Net> m_meanSquare = std::make_unique<Net>();
    // Only the rows that this batch has used are updated.
    std::array<bool, std::tuple_size_v<decltype(Net::first)>> m_seen{};
    std::array<bool, Net::regimes> m_seenRegimes{};
    std::int64_t m_examples = 0;
};
} // namespace sf
