#pragma once

#include "rules/rule_set.h"

#include <vector>

namespace sf {
/// Turns presses and releases, which come at any time, into one mask a frame. A tap between two
/// frames lasts exactly one frame, and two quick taps have a free frame between them.
class ButtonLatch {
public:
    /// Tells which buttons are down now, on all devices together.
    void setHeld(Buttons held);

    Buttons held() const { return m_held; }

    /// Forgets taps that no frame has seen.
    void dropTaps() { m_waiting.clear(); }

    /// With an `order`, a press waits for the next frame if the rules would otherwise act on it
    /// before an earlier press, or instead of one.
    Buttons nextFrame(PressOrder order = {});

private:
    std::vector<Buttons> m_waiting; ///< Presses that no frame has seen, oldest first.
    Buttons m_held;
    Buttons m_lastFrame;
};
} // namespace sf
