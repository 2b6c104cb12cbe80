#pragma once

#include "core/events.h"
#include "core/game_state.h"

#include <vector>

namespace sf {
enum class Effect : std::uint8_t {
    Move,
    Turn,
    Lock,
    Clear,
    FourLines,
    Spin,
    Combo,
    PerfectClear,
    Attack,
    LevelUp,
    GameOver
};
inline constexpr int effectCount = static_cast<int>(Effect::GameOver) + 1;
inline constexpr int sampleRate = 48'000;
inline constexpr float loudestSample = 32'767;

/// What a frame sounds like.
std::vector<Effect> effectsOf(Events events, const GameState& state);
/// Mono samples, made from soft bell-like notes.
std::vector<std::int16_t> synthesise(Effect effect);
} // namespace sf
