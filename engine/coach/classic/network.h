#pragma once

#include "coach/classic/features.h"
#include "coach/learning/layers.h"

#include <memory>
#include <vector>

namespace sf {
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

    static constexpr int regimes = Features::regimes;
    static constexpr std::string_view fileHeader = "stackframe-weights 2\n";

    static auto denseLayers()
    {
        return std::tuple(&Network::second, &Network::third, &Network::danger);
    }

    static const Network& shipped() { return shippedWeights<Network, classicWeights>(); }

private:
    /// Nearly the logistic function, in arithmetic that rounds alike everywhere.
    static void squash(Lanes& values)
    {
        Lanes odds = 1 - (values > 16 ? 16 : values < -16 ? -16 : values) / 256;
        for (int step = 0; step < 8; ++step)
            odds *= odds;
        values = 1 / (1 + odds);
    }
};
} // namespace sf
