#pragma once

#include "history/player.h"

#include <vector>

namespace sf {
/// The person at the keyboard or pad.
/// Presses and releases, which come at any time, become one set of buttons for each frame. A tap
/// between two frames lasts exactly one frame, and two quick taps have a free frame between them.
class KeyboardPlayer final : public Player {
public:
    /// Tells which buttons are down now, on all devices together.
    void setHeld(Buttons held);

    bool hasWaitingPress() const { return !m_waiting.empty(); }

    /// Call this for each frame of a countdown, during which a held direction can charge DAS.
    void waitOneFrame();

    void dropCharge() { m_chargedFrames = 0; }

    /// Forgets taps that no frame has seen.
    void sitDown() override { m_waiting.clear(); }

    std::optional<Buttons> buttonsFor(const Timeline& game) override;

    /// With an `order`, a press waits for the next frame if the rules would otherwise act on it
    /// before an earlier press, or instead of one.
    Buttons nextFrame(PressOrder order = {});

private:
    std::vector<Buttons> m_waiting; ///< Presses that no frame has seen, oldest first.
    Buttons m_held;
    Buttons m_lastFrame;
    Buttons m_chargedSide; ///< The direction that is being held during the countdown.
    int m_chargedFrames = 0;
};
} // namespace sf
