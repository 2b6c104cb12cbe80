#include "qt/frame_clock.h"

#include <utility>

namespace sf {
using namespace std::chrono_literals;

FrameClock::FrameClock(QObject* parent)
    : QObject(parent), m_now([] { return std::chrono::steady_clock::now().time_since_epoch(); }),
      m_timer(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::poll);
}

void FrameClock::start(double framesPerSecond)
{
    m_rate = framesPerSecond;
    m_origin = m_now();
    m_beats = 0;
    m_isHurried = false;
    m_running = true;
    m_fineTimers.emplace();
    schedule();
}

void FrameClock::stop()
{
    m_running = false;
    m_timer.stop();
    m_fineTimers.reset();
}

void FrameClock::hurry()
{
    if (m_running && !std::exchange(m_isHurried, true))
        schedule();
}

void FrameClock::poll()
{
    const std::chrono::nanoseconds now = m_now();
    // After the machine has slept, the missed frames are dropped rather than played blind.
    if (const auto late = now - dueTime(); late > 1s)
        m_origin += late;
    while (m_running && dueTime() <= now) {
        ++m_beats;
        emit beat();
        m_isHurried = false;
    }
    if (m_running)
        schedule();
}

std::chrono::nanoseconds FrameClock::dueTime() const
{
    // Time enough for the timer's rounding and for painting.
    constexpr auto lead = 4ms;
    return m_origin - (m_isHurried ? lead : 0ms) +
           std::chrono::nanoseconds(
               static_cast<qint64>(static_cast<double>(m_beats + 1) * 1e9 / m_rate));
}

void FrameClock::schedule()
{
    m_timer.start(std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(dueTime() - m_now())));
}
} // namespace sf
