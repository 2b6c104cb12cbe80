#pragma once

#include "coach/advisor.h"

namespace sf {
/// Plays Classic for points, by the network and the cartridge's odds for the pieces to come.
class ClassicAdvisor final : public Advisor {
public:
    ClassicAdvisor(const Network& network, const CoachSettings& settings)
        : m_network(network), m_settings(settings)
    {}

    ValueUnit unit() const override { return ValueUnit::Points; }

    Advice advise(const GameState& state, const Question& question) const override;

    std::vector<Placement> lineAfter(const GameState& state, const Placement& move,
                                     Script pieces) const override;
    double riskAfter(const GameState& state, const Placement& move) const override;
    TapGaps tapGaps(const Setup& setup) const override;

private:
    const Network& m_network;
    CoachSettings m_settings;
};

/// Whether a route from the spawn may count on a direction having been held beforehand.
enum class Precharge : std::uint8_t { Never, Allowed };

/// The buttons with which a hand takes the piece of a steerable state to a place, if it can.
std::optional<std::vector<Buttons>> classicRouteTo(const GameState& state, Piece target,
                                                   const Hand& hand, Precharge precharge);
} // namespace sf
