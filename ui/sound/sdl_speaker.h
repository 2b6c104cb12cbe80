#pragma once

#include "sound/effects.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sf {
/// Plays effects through SDL. The device is opened on a thread of its own at the first sound and
/// closed after a silence, so the game never waits for it and an idle program costs nothing.
class Speaker {
public:
    /// `volume` is from 0 to 1.
    void play(Effect effect, float volume);
    /// Fills `out` with what is sounding, and moves on. The audio device calls it.
    void mix(std::span<float> out);
    /// Whether any sound has been taken by a device.
    bool hasSounded();

private:
    struct Voice {
        Effect effect;
        float volume;
        std::size_t position;
    };

    void keepDevice(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Voice> m_voices;
    std::array<std::vector<float>, effectCount> m_samples;
    bool m_wanted = false;
    bool m_sounded = false;
    std::jthread m_thread; ///< Last, so that it ends before the rest goes.
};
} // namespace sf
