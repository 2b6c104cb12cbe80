#pragma once

#include "history/history.h"

namespace sf {
/// How the tries of a drill have gone, up to some frame.
struct DrillScore {
    int tries = 0;
    int successes = 0;
    bool latestSucceeded = false;
    bool operator==(const DrillScore&) const = default;
};

/// Judges the pieces of a game that is a drill, each only once.
class DrillJudge {
public:
    /// Call this when frames that it has seen have changed.
    void forget() { m_results.clear(); }

    DrillScore scoreAt(const History& history, const GameState& state);

private:
    std::vector<std::pair<Frame, bool>> m_results; ///< By the frame of the lock.
};
} // namespace sf
