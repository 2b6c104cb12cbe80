#pragma once

#include "core/error.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

/// The parts that the coach's networks are made of. A network has a `first` layer with a row for
/// each pattern that it can see, lists its other layers in `denseLayers()`, and names its weights'
/// files with `fileHeader`.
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

/// Calls `visit(row)` for each row of weights, in the order of the file.
template <typename Net>
void forEachRow(Net& network, auto visit)
{
    std::ranges::for_each(network.first, visit);
    std::apply([&](auto... layers) { (std::ranges::for_each(network.*layers, visit), ...); },
               Net::denseLayers());
}

/// Weights are stored as 16-bit little-endian multiples of this.
inline constexpr float weightStep = 1.0F / 4096;

/// Throws `Error` if the bytes are not weights for this network.
template <typename Net>
std::unique_ptr<Net> readWeights(std::span<const char> bytes)
{
    if (!std::string_view(bytes.data(), bytes.size()).starts_with(Net::fileHeader) ||
        bytes.size() != Net::fileHeader.size() + sizeof(Net) / 2)
        throw Error("these are not weights for this version of the coach; train them again");
    auto network = std::make_unique<Net>();
    auto next = bytes.begin() + Net::fileHeader.size();
    forEachRow(*network, [&]<int Size>(Units<Size>& row) {
        for (int i = 0; i < Size; ++i, next += 2)
            row.set(i, weightStep * static_cast<float>(static_cast<std::int16_t>(
                                        static_cast<std::uint8_t>(next[0]) |
                                        static_cast<std::uint8_t>(next[1]) << 8)));
    });
    return network;
}

template <typename Net>
std::vector<char> writeWeights(const Net& network)
{
    std::vector<char> bytes(Net::fileHeader.begin(), Net::fileHeader.end());
    forEachRow(network, [&]<int Size>(const Units<Size>& row) {
        for (int i = 0; i < Size; ++i) {
            const long steps = std::clamp(std::lround(row.at(i) / weightStep), -32768L, 32767L);
            bytes.push_back(static_cast<char>(steps & 0xff));
            bytes.push_back(static_cast<char>(steps >> 8));
        }
    });
    return bytes;
}

/// The network whose weights the build has compiled into the function `Bytes`, unpacked on first
/// use.
template <typename Net, auto Bytes>
const Net& shippedWeights()
{
    static const auto network = readWeights<Net>(Bytes());
    return *network;
}

// The build makes these from resources/coach.
std::span<const char> classicWeights();
std::span<const char> attackWeights();
std::span<const char> digWeights();
std::span<const char> fightWeights();
} // namespace sf
