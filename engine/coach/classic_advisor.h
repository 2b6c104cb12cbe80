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

    int tapInterval(const Setup& setup) const override;
    Advice advise(const GameState& state, const Question& question) const override;
    std::array<double, 4> gradeThresholds(const GameState& state) const override;

    Reason explain(const GameState& state, const Placement& played,
                   const Advice& advice) const override
    {
        return reasonFor(state, tapInterval(state.setup), played.piece,
                         advice.best.front().placement.piece);
    }

private:
    const Network& m_network;
    CoachSettings m_settings;
};

/// The buttons with which a hand takes the piece of a steerable state to a place, if it can.
std::optional<std::vector<Buttons>> classicRouteTo(const GameState& state, Piece target,
                                                   const CoachSettings& hand);
} // namespace sf
