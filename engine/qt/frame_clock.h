#pragma once

#include "platform/system.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace sf {
/// Beats at a frame rate without drift. A timer counts whole milliseconds, so it only wakes the
/// clock; the frames are counted from the time that has really passed.
class FrameClock : public QObject {
    Q_OBJECT

public:
    using TimeSource = std::function<std::chrono::nanoseconds()>;

    explicit FrameClock(QObject* parent = nullptr);

    /// Lets tests drive the clock, together with `poll`.
    void setTimeSource(TimeSource source) { m_now = std::move(source); }

    void start(double framesPerSecond);
    void stop();

    /// Brings the next beat forward a little. Those after it keep their times.
    void hurry();

    bool isRunning() const { return m_running; }

    /// Emits `beat` for each frame that has fallen due.
    void poll();
signals:
    void beat();

private:
    std::chrono::nanoseconds dueTime() const;
    void schedule();

    TimeSource m_now;
    QTimer m_timer;
    std::optional<platform::FineTimers> m_fineTimers; ///< They cost power, so only while it runs.
    std::chrono::nanoseconds m_origin{};
    double m_rate = 60;
    qint64 m_beats = 0;
    bool m_running = false;
    bool m_isHurried = false;
};
} // namespace sf
