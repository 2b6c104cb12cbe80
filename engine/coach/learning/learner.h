#pragma once

#include "coach/classic/network.h"
#include "core/random.h"

namespace sf {
/// Fits a network to targets by RMSProp on small batches.
class Learner {
public:
    struct Target {
        int piece;
        float points;
        float risk = 0;
    };

    /// Starts from small random weights.
    explicit Learner(Random random);

    const Network& network() const { return *m_network; }

    /// Adds one example to the batch. Returns how far off the prediction was, in points.
    float observe(const Features& features, Target target);
    /// Takes a step for the batch, and starts a new one.
    void update(float rate);

    /// All that it has learnt, exactly, as this machine holds it.
    std::vector<char> save() const;
    /// Throws `Error` if the bytes did not come from `save`.
    void restore(std::span<const char> bytes);

private:
    std::unique_ptr<Network> m_network = std::make_unique<Network>();
    std::unique_ptr<Network> m_gradient = std::make_unique<Network>();
    std::unique_ptr<Network> m_meanSquare = std::make_unique<Network>();
    std::array<bool, Features::count> m_seen{}; ///< In this batch.
    std::array<bool, Features::regimes> m_seenRegimes{};
};
} // namespace sf
