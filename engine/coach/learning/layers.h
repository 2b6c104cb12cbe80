#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

/// The parts that the coach's networks are made of.
namespace sf {
/// Eight floats that the compiler keeps in vector registers, whichever the processor has.
using Lanes [[gnu::vector_size(32), gnu::aligned(32)]] = float;
inline constexpr int laneCount = 8;

/// A row of weights or of activations.
template <int Size>
struct alignas(32) Units {
    static constexpr int groups = Size / laneCount;
    Lanes lanes[groups]{}; // NOLINT(modernize-avoid-c-arrays): templates drop Lanes' alignment

    float at(int index) const { return lanes[index / laneCount][index % laneCount]; }

    void set(int index, float value) { lanes[index / laneCount][index % laneCount] = value; }

    void add(const Units& other)
    {
        for (int i = 0; i < groups; ++i)
            lanes[i] += other.lanes[i];
    }

    void addScaled(const Units& other, float factor)
    {
        for (int i = 0; i < groups; ++i)
            lanes[i] += other.lanes[i] * factor;
    }

    void rectify()
    {
        for (Lanes& group : lanes)
            group = group > 0 ? group : 0;
    }
};

/// Runs a fully connected layer. `layers` holds one for each regime: a row for each input, then the
/// bias.
template <int In, int Out, std::size_t Rows>
[[gnu::always_inline]] inline Units<Out>
propagate(const Units<In>& input, const std::array<Units<Out>, Rows>& layers, int regime = 0)
{
    const auto weights = std::span(layers).subspan(std::size_t{In + 1} * regime);
    // Two sums, so that each addition need not wait for the one before.
    Units<Out> even = weights[In];
    Units<Out> odd;
    for (int i = 0; i < In; i += 2) {
        even.addScaled(weights[i], input.at(i));
        odd.addScaled(weights[i + 1], input.at(i + 1));
    }
    even.add(odd);
    return even;
}

/// Weights are stored as 16-bit little-endian multiples of this.
inline constexpr float weightStep = 1.0F / 4096;

class WeightReader {
public:
    explicit WeightReader(std::span<const char> bytes) : m_bytes(bytes) {}

    template <int Size>
    void read(Units<Size>& row, int count = Size)
    {
        for (int i = 0; i < count; ++i, m_bytes = m_bytes.subspan(2))
            row.set(i, weightStep * static_cast<float>(static_cast<std::int16_t>(
                                        static_cast<std::uint8_t>(m_bytes[0]) |
                                        static_cast<std::uint8_t>(m_bytes[1]) << 8)));
    }

private:
    std::span<const char> m_bytes;
};

template <int Size>
void writeWeights(const Units<Size>& row, std::vector<char>& bytes)
{
    for (int i = 0; i < Size; ++i) {
        const long steps = std::clamp(std::lround(row.at(i) / weightStep), -32768L, 32767L);
        bytes.push_back(static_cast<char>(steps & 0xff));
        bytes.push_back(static_cast<char>(steps >> 8));
    }
}
} // namespace sf
