#include "sound/sdl_speaker.h"

#include <SDL.h>

#include <utility>

namespace sf {
void Speaker::play(Effect effect, float volume)
{
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) {
            keepDevice(stop);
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
        const std::vector<float>& samples = m_samples[static_cast<int>(voice.effect)];
        for (std::size_t i = 0; i < out.size() && voice.position < samples.size(); ++i)
            out[i] = std::clamp(out[i] + voice.volume * samples[voice.position++], -1.0F, 1.0F);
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

void Speaker::keepDevice(const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    for (int effect = 0; effect < effectCount; ++effect)
        m_samples[effect] = synthesise(static_cast<Effect>(effect));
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
    const auto soundComesWithin = [&](std::chrono::seconds time) {
        std::unique_lock lock(m_mutex);
        return m_wake.wait_for(lock, stop, time, [this] { return std::exchange(m_wanted, false); });
    };
    while (!stop.stop_requested()) {
        if (!soundComesWithin(24h))
            continue;
        const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device == 0)
            break;
        SDL_PauseAudioDevice(device, 0);
        while (soundComesWithin(5s)) {
        }
        SDL_CloseAudioDevice(device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
} // namespace sf
