#pragma once

#include "core/buttons.h"

#include <algorithm>

namespace sf {
/// Turns presses and releases, which come at any time, into one mask a frame. A tap between two
/// frames lasts exactly one frame, and two quick taps have a free frame between them.
class ButtonLatch {
public:
    /// Tells which buttons are down now, on all devices together.
    void setHeld(Buttons held)
    {
        for (std::size_t i = 0; i < buttonNames.size(); ++i)
            if (held.without(m_held).has(buttonNames[i].button))
                m_presses[i] = std::min(m_presses[i] + 1, maxWaitingPresses);
        m_held = held;
    }

    /// Forgets taps that no frame has seen.
    void dropTaps() { m_presses = {}; }

    Buttons nextFrame()
    {
        Buttons frame;
        for (std::size_t i = 0; i < buttonNames.size(); ++i) {
            const Button button = buttonNames[i].button;
            if (m_presses[i] == 0) {
                frame |= m_held & button;
            } else if (!m_lastFrame.has(button)) {
                frame |= button;
                --m_presses[i];
            }
        }
        return m_lastFrame = frame;
    }

private:
    static constexpr int maxWaitingPresses = 4;
    std::array<int, buttonNames.size()> m_presses{};
    Buttons m_held;
    Buttons m_lastFrame;
};
} // namespace sf
