#pragma once

#include "coach/modern/value_network.h"

namespace sf::modern {
struct TuningPlan {
    Skill skill = Skill::Attack;
    std::uint64_t seed = 1'000'000;
    std::int64_t moves = 0;

    /// The plan that makes the shipped weights.
    static TuningPlan shipped(Skill skill)
    {
        return {.skill = skill,
                .moves = skill == Skill::Dig     ? 15'000'000
                         : skill == Skill::Fight ? 24'000'000
                                                 : 20'000'000};
    }
};

/// Averages since the last report.
struct TuningProgress {
    std::int64_t moves = 0;
    double miss = 0;
    double gain = 0; ///< Over par, for each piece.
    double topOutsPerThousand = 0;
};

/// Learns a network by playing: for a fight from the shipped one for attack, and otherwise from
/// nothing. The same plan gives the same weights on every machine and with any number of threads.
/// `report` is called twenty times.
std::unique_ptr<ValueNetwork>
tune(const TuningPlan& plan, int threads,
     const std::function<void(const TuningProgress&, const ValueNetwork&)>& report);
} // namespace sf::modern
