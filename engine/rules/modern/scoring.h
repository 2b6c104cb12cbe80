#pragma once

#include "core/game_state.h"

namespace sf {
/// What a piece did to the board as it locked.
struct Clear {
    std::uint64_t rows = 0; ///< The removed rows' numbers, as bits.
    Spin spin = Spin::None;
    bool perfect = false;
    bool tookGarbage = false;
};

struct LockScore {
    Feat feat;
    int points = 0; ///< Before they are multiplied by the level.
    /// In the order in which they are sent, and not yet rounded: the three parts of a surge, the
    /// clear itself, and the bonus for a perfect clear.
    std::array<double, Volley().size()> attacks{};

    int attack() const
    {
        int rows = 0;
        for (const double part : attacks)
            rows += static_cast<int>(part);
        return rows;
    }
};

/// Carries the combo and the back-to-back chain on, and says what a lock earns.
LockScore scoreLock(Streaks& streaks, const Clear& clear, const ModernRules& rules,
                    double multiplier = 1);

/// Removes the full rows after a piece has been written.
Clear clearRows(Memory& board, Spin spin);

/// Whether locking the piece where it is would be a spin.
Spin spinOf(const GameState& state);

/// The spin of a piece that locked on this frame.
inline Spin spinOfLock(const GameState& state)
{
    return state.feat.frame == state.frame ? state.feat.spin : Spin::None;
}
} // namespace sf
