#pragma once

#include "coach/learning/layers.h"
#include "coach/modern/patterns.h"

#include <memory>

namespace sf::modern {
/// The things that are learnt. Score is played with the network for attack.
enum class Skill : std::uint8_t { Attack, Dig, Fight };

/// Predicts how far play from a situation will be over par: in rows of attack, or in pieces saved.
struct ValueNetwork {
    static constexpr int wide = 64;
    static constexpr int narrow = 16;
    /// For each piece that a gain lies ahead.
    static constexpr float discount = 0.98F;

    std::array<Units<wide>, Patterns::count> first;
    std::array<Units<narrow>, wide + 1> second;
    std::array<Units<laneCount>, narrow + 1> third; ///< Only the first lane is used.

    struct Activations {
        Units<wide> first;
        Units<narrow> second;
        float value;
    };

    /// The output is scaled, so that weights of a usual size can reach the cost of a top-out.
    static constexpr float scale = 4;

    Activations run(const Patterns& patterns) const
    {
        Units<wide> sums;
        for (const std::uint16_t pattern : patterns.present())
            sums.add(first[pattern]);
        sums.rectify();
        Units<narrow> hidden = propagate(sums, second);
        hidden.rectify();
        return {sums, hidden, scale * propagate(hidden, third).at(0)};
    }

    static constexpr int regimes = 1;
    static constexpr std::string_view fileHeader = "stackframe-modern-weights 1\n";

    static auto denseLayers() { return std::tuple(&ValueNetwork::second, &ValueNetwork::third); }

    static const ValueNetwork& shipped(Skill skill)
    {
        return skill == Skill::Dig     ? shippedWeights<ValueNetwork, digWeights>()
               : skill == Skill::Fight ? shippedWeights<ValueNetwork, fightWeights>()
                                       : shippedWeights<ValueNetwork, attackWeights>();
    }
};
} // namespace sf::modern
