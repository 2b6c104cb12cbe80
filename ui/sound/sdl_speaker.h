#pragma once

#include "sound/effects.h"

#include <QtGlobal>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sf {
/// Plays effects through SDL. The device is opened on a thread of its own at the first sound and
/// closed after a silence, so the game never waits for it and an idle program costs nothing.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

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

    void keepDevice();
    /// Opens a device and keeps it until there is a silence. False if none can be opened.
    bool playUntilSilence();
    bool soundComesWithin(std::chrono::seconds time);

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Voice> m_voices;
    std::array<std::vector<std::int16_t>, effectCount> m_samples;
    bool m_wanted = false;
    bool m_sounded = false;
    bool m_stopping = false;
    std::thread m_thread;
};
} // namespace sf
