#pragma once

#include "coach/features.h"

#include <memory>
#include <vector>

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

/// The Classic evaluator. From a board's features, through two rectified layers, it predicts the
/// points over par that are still to come and the share of the stake that will be lost to a
/// top-out, for each piece that may be the next to place.
struct Network {
    static constexpr int wide = 96;
    static constexpr int narrow = 32;
    static constexpr int outputs = laneCount;
    static constexpr float pointsPerOutput = 1000;

    /// A fully connected layer for each regime. Each has a row for an input, and then the bias.
    template <int In, int Out>
    using Layers = std::array<Units<Out>, std::size_t{In + 1} * Features::regimes>;

    std::array<Units<wide>, Features::count> first;
    Layers<wide, narrow> second;
    Layers<narrow, outputs> third;
    Layers<narrow, outputs> danger;

    struct Activations {
        Units<wide> first;
        Units<narrow> second;
        Units<outputs> points;
        Units<outputs> risk;

        /// Over par, by the piece to place next.
        ByPiece values(float stake) const
        {
            ByPiece result;
            for (int piece = 0; piece < tetrominoCount; ++piece)
                result[piece] = discount * (points.at(piece) - stake * risk.at(piece));
            return result;
        }
    };

    Activations run(const Features& features) const
    {
        Units<wide> sums;
        for (const std::uint16_t feature : features.present())
            sums.add(first[feature]);
        sums.rectify();
        Activations result{sums, propagate(sums, second, features.regime())};
        result.second.rectify();
        result.points.addScaled(propagate(result.second, third, features.regime()),
                                pointsPerOutput);
        result.risk = propagate(result.second, danger, features.regime());
        squash(result.risk.lanes[0]);
        return result;
    }

    /// Calls `visit(row)` for each row of weights, in the order of the file.
    template <typename Self, typename Visit>
    static void forEachRow(Self& network, Visit visit)
    {
        for (auto& row : network.first)
            visit(row);
        for (auto& row : network.second)
            visit(row);
        for (auto& row : network.third)
            visit(row);
        for (auto& row : network.danger)
            visit(row);
    }

    /// Throws `Error` if the bytes are not weights of this version or an earlier one.
    static std::unique_ptr<Network> read(std::span<const char> bytes);
    std::vector<char> write() const;

private:
    /// Nearly the logistic function, in arithmetic that rounds alike everywhere.
    static void squash(Lanes& values)
    {
        Lanes odds = 1 - (values > 16 ? 16 : values < -16 ? -16 : values) / 256;
        for (int step = 0; step < 8; ++step)
            odds *= odds;
        values = 1 / (1 + odds);
    }

    template <int In, int Out, std::size_t Rows>
    static Units<Out> propagate(const Units<In>& input, const std::array<Units<Out>, Rows>& layers,
                                int regime)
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
};
} // namespace sf
