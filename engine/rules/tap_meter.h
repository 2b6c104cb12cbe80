#pragma once

#include "core/buttons.h"

#include <chrono>

namespace sf {
/// Measures runs of taps to one side.
class TapMeter {
public:
    /// Five taps take an I to the left wall. A shorter run says little.
    static constexpr int fewestTaps = 5;
    static constexpr std::chrono::milliseconds longestGap{270};

    void tap(Buttons side, std::chrono::milliseconds time)
    {
        if (m_taps == 0 || side != m_side || time < m_last || time - m_last > longestGap) {
            m_best = best();
            m_taps = 0;
            m_side = side;
            m_first = time;
        }
        ++m_taps;
        m_last = time;
    }

    // Of the latest run.
    int taps() const { return m_taps; }

    double hertz() const
    {
        return m_last > m_first
                   ? (m_taps - 1) / std::chrono::duration<double>(m_last - m_first).count()
                   : 0;
    }

    /// The fastest whole run of `fewestTaps` or more; 0 until there is one.
    double best() const { return std::max(m_best, m_taps >= fewestTaps ? hertz() : 0); }

private:
    Buttons m_side;
    std::chrono::milliseconds m_first{};
    std::chrono::milliseconds m_last{};
    int m_taps = 0;
    double m_best = 0;
};
} // namespace sf
