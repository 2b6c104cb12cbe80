#pragma once

#include "coach/network.h"

#include <functional>

namespace sf {
struct TrainingPlan {
    std::uint64_t seed = 1'000'000;
    std::int64_t moves = 100'000'000;
};

/// Averages since the last report.
struct TrainingProgress {
    std::int64_t moves = 0;
    double miss = 0; ///< Of the predictions, in points.
    double pointsPerLine = 0;
    double topOutsPerThousand = 0;
};

/// Learns the Classic evaluator from nothing, by playing. The same plan gives the same weights on
/// every machine. `report` is called fifty times.
std::unique_ptr<Network>
train(const TrainingPlan& plan,
      const std::function<void(const TrainingProgress&, const Network&)>& report);
} // namespace sf
