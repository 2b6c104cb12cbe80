#pragma once

#include "qt/frame_clock.h"

namespace sf::test {
/// Time that passes only when a test says so.
class FakeTime {
public:
    explicit FakeTime(FrameClock& clock) : m_clock(clock)
    {
        clock.setTimeSource([now = m_now] { return *now; });
    }

    void pass(std::chrono::nanoseconds time)
    {
        *m_now += time;
        m_clock.poll();
    }

    /// Lets time pass until the clock has beaten `count` times, or has stopped.
    void beats(int count)
    {
        const QObject listener;
        QObject::connect(&m_clock, &FrameClock::beat, &listener, [&] { --count; });
        while (count > 0 && m_clock.isRunning())
            pass(std::chrono::milliseconds(8));
    }

private:
    FrameClock& m_clock;
    std::shared_ptr<std::chrono::nanoseconds> m_now = std::make_shared<std::chrono::nanoseconds>();
};
} // namespace sf::test
