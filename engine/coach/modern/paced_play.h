#pragma once

#include "coach/choices.h"

#include <deque>
#include <optional>

namespace sf {
/// Presses the buttons that take each Modern piece to a chosen place, at a steady pace. The place
/// may be chosen elsewhere while the game runs on.
class PacedPlay {
public:
    /// Whether the falling piece is waiting for a place.
    bool needsTarget(const GameState& state) const
    {
        return state.phase == Phase::Fall && m_aimedAfter != state.tally.locks;
    }

    /// `asked` is the state that the place was chosen in. With no place, the piece is just dropped.
    void aim(const GameState& asked, std::optional<Placement> target);
    /// Call this for every frame, in order.
    Buttons buttonsAfter(const GameState& state);

private:
    enum class Step : std::uint8_t { Steer, Wait, Finish };

    /// Plans the rest of the way. If there is none any more, another place is needed.
    void findRoute(const GameState& state);

    std::optional<Placement> m_target;
    int m_aimedAfter = -1; ///< The number of locks before the piece that has the target.
    int m_locks = -1;
    Frame m_due = 0; ///< When the piece should lock.
    Step m_step = Step::Steer;
    std::deque<Buttons> m_route;
    int m_framesToFinish = 0;
};
} // namespace sf
