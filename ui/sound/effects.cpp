#include "sound/effects.h"

#include <cmath>
#include <complex>
#include <numbers>

namespace sf {
namespace {
struct Note {
    int pitch; ///< MIDI: 69 is A at 440 Hz.
    double start;
    double seconds;
    double loudness;
};

std::vector<Note> arpeggio(std::initializer_list<int> pitches, double gap, double seconds,
                           double loudness)
{
    std::vector<Note> notes;
    for (const int pitch : pitches)
        notes.push_back({pitch, gap * static_cast<double>(notes.size()), seconds, loudness});
    return notes;
}

/// All in C major, so that effects which overlap agree.
std::vector<Note> notesOf(Effect effect)
{
    switch (effect) {
    case Effect::Move:
        return {{72, 0, 0.035, 0.13}};
    case Effect::Turn:
        return arpeggio({76, 79}, 0.02, 0.05, 0.13);
    case Effect::Lock:
        return arpeggio({48, 43}, 0.008, 0.11, 0.3);
    case Effect::Clear:
        return arpeggio({67, 72, 76}, 0.05, 0.25, 0.25);
    case Effect::FourLines:
        return arpeggio({60, 67, 72, 76, 79, 84}, 0.05, 0.45, 0.25);
    case Effect::Spin:
        return arpeggio({81, 76, 84, 88}, 0.035, 0.3, 0.22);
    case Effect::Combo:
        return {{88, 0.12, 0.08, 0.14}, {91, 0.17, 0.12, 0.14}};
    case Effect::PerfectClear:
        return arpeggio({72, 76, 79, 84, 88, 91, 96}, 0.06, 0.55, 0.2);
    case Effect::Attack:
        return arpeggio({55, 48, 36}, 0.03, 0.2, 0.28);
    case Effect::LevelUp:
        return arpeggio({79, 84, 86, 91}, 0.09, 0.35, 0.2);
    case Effect::GameOver:
        break;
    }
    return arpeggio({64, 60, 57, 45}, 0.16, 0.6, 0.3);
}
} // namespace

std::vector<Effect> effectsOf(Events events, const GameState& state)
{
    std::vector<Effect> effects;
    if (events.has(Event::Turned | Event::Held))
        effects.push_back(Effect::Turn);
    else if (events.has(Event::Moved))
        effects.push_back(Effect::Move);
    if (events.has(Event::Locked))
        effects.push_back(Effect::Lock);
    if (const Feat& feat = state.feat; events.has(Event::Cleared)) {
        effects.push_back(feat.perfect                    ? Effect::PerfectClear
                          : feat.spin != Spin::None       ? Effect::Spin
                          : std::popcount(feat.rows) == 4 ? Effect::FourLines
                                                          : Effect::Clear);
        if (feat.combo > 0)
            effects.push_back(Effect::Combo);
        if (state.modern.sent != noAttack && state.setup.modern.goal == Goal::Versus)
            effects.push_back(Effect::Attack);
    }
    if (events.has(Event::LevelUp) || (events.has(Event::Ended) && state.phase == Phase::Won))
        effects.push_back(Effect::LevelUp);
    else if (events.has(Event::Ended))
        effects.push_back(Effect::GameOver);
    return effects;
}

std::vector<std::int16_t> synthesise(Effect effect)
{
    constexpr double attack = 0.003; // Without it a note clicks.
    std::vector<std::int16_t> samples;
    for (const Note& note : notesOf(effect)) {
        const auto first = static_cast<std::size_t>(note.start * sampleRate);
        const auto length = static_cast<std::size_t>(note.seconds * sampleRate);
        const double radiansPerSecond =
            2 * std::numbers::pi * 440 * std::exp2((note.pitch - 69) / 12.0);
        samples.resize(std::max(samples.size(), first + length));
        // A point that goes round a circle gives the sine, and its octave, for a multiplication.
        const std::complex<double> stride = std::polar(1.0, radiansPerSecond / sampleRate);
        std::complex<double> phase = 1;
        for (std::size_t i = 0; i < length; ++i, phase *= stride) {
            const double time = static_cast<double>(i) / sampleRate;
            const double left = 1 - time / note.seconds;
            const double fade = left * left * left;
            const double wave = phase.imag() * (1 + 0.6 * fade * phase.real());
            const double level = note.loudness * std::min(time / attack, 1.0) * fade * wave;
            samples[first + i] = static_cast<std::int16_t>(std::clamp<double>(
                samples[first + i] + loudestSample * level, -loudestSample, loudestSample));
        }
    }
    samples.shrink_to_fit();
    return samples;
}
} // namespace sf
