#pragma once

#include "coach/classic/network.h"
#include "coach/learning/learner.h"

#include <functional>

namespace sf {
struct TrainingPlan {
    std::uint64_t seed = 1'000'000;
    std::int64_t moves = 120'000'000;
};

/// Averages since the last report.
struct TrainingProgress {
    std::int64_t moves = 0;
    double miss = 0; ///< Of the predictions, in points.
    double pointsPerLine = 0;
    double topOutsPerThousand = 0;
};

/// Learns the Classic evaluator from nothing, by playing. The same plan gives the same weights on
/// every machine, with any number of threads, however often it is stopped and resumed.
class Training {
public:
    static constexpr int parts = 50;

    explicit Training(const TrainingPlan& plan);

    bool finished() const { return m_partsDone == parts; }

    const Network& network() const { return m_learner.network(); }

    TrainingProgress runPart(int threads);

    std::vector<char> checkpoint() const;
    /// Throws `Error` if the checkpoint is damaged, or belongs to another plan.
    void resume(std::span<const char> checkpoint);

private:
    /// How many games a part plays side by side, and how many moves of each.
    struct Extent {
        std::int64_t tables;
        std::int64_t rounds;
    };

    Extent extentOf(int part) const;
    std::int64_t movesBefore(int part) const;
    std::string checkpointHeader(int partsDone) const;

    TrainingPlan m_plan;
    Learner<Network> m_learner;
    int m_partsDone = 0;
};

} // namespace sf
