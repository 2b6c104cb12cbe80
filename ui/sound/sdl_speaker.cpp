#include "sound/sdl_speaker.h"

#include <SDL.h>

#include <utility>

namespace sf {
using namespace std::chrono_literals;

Speaker::~Speaker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void Speaker::play(Effect effect, float volume)
{
    if (!m_thread.joinable())
        m_thread = std::thread([this] {
            keepDevice();
            SDL_TLSCleanup(); // SDL does this only for threads that it started.
        });
    const std::scoped_lock lock(m_mutex);
    // An effect starts afresh rather than piling up, which also bounds the list with no device.
    std::erase_if(m_voices, [effect](const Voice& voice) { return voice.effect == effect; });
    m_voices.push_back({effect, volume, 0});
    m_wanted = true;
    m_wake.notify_one();
}

void Speaker::mix(std::span<float> out)
{
    std::ranges::fill(out, 0);
    const std::scoped_lock lock(m_mutex);
    m_sounded = m_sounded || !m_voices.empty();
    for (Voice& voice : m_voices) {
        const std::vector<std::int16_t>& samples = m_samples[static_cast<int>(voice.effect)];
        for (std::size_t i = 0; i < out.size() && voice.position < samples.size(); ++i)
            out[i] = std::clamp(out[i] + voice.volume / loudestSample *
                                             static_cast<float>(samples[voice.position++]),
                                -1.0F, 1.0F);
    }
    std::erase_if(m_voices, [this](const Voice& voice) {
        return voice.position == m_samples[static_cast<int>(voice.effect)].size();
    });
}

bool Speaker::hasSounded()
{
    const std::scoped_lock lock(m_mutex);
    return m_sounded;
}

bool Speaker::soundComesWithin(std::chrono::seconds time)
{
    std::unique_lock lock(m_mutex);
    m_wake.wait_for(lock, time, [this] { return m_wanted || m_stopping; });
    return std::exchange(m_wanted, false) && !m_stopping;
}

void Speaker::keepDevice()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    for (int effect = 0; effect < effectCount; ++effect)
        m_samples[effect] = synthesise(static_cast<Effect>(effect));
    for (;;) {
        const bool failed = soundComesWithin(24h) && !playUntilSilence();
        std::unique_lock lock(m_mutex);
        // A device may be busy or unplugged for a while, so a later sound tries again.
        if (m_wake.wait_for(lock, failed ? 2s : 0s, [this] { return m_stopping; }))
            return;
        if (failed) {
            m_voices.clear();
            m_wanted = false;
        }
    }
}

bool Speaker::playUntilSilence()
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    const SDL_AudioSpec wanted{.freq = sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = 1024,
                               .callback =
                                   [](void* self, Uint8* bytes, int size) {
                                       static_cast<Speaker*>(self)->mix(
                                           {reinterpret_cast<float*>(bytes), size / sizeof(float)});
                                   },
                               .userdata = this};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
        while (soundComesWithin(5s) && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING) {
        }
        SDL_CloseAudioDevice(device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device != 0;
}
} // namespace sf
