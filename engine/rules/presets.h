#pragma once

#include "core/setup.h"

#include <span>

namespace sf {
/// A game that can be started without a form. The texts are English, for translation.
struct GamePreset {
    const char* name;
    const char* about;
    Setup setup;
};

/// The first is the one for a newcomer.
std::span<const GamePreset> commonModes();
/// Modern's rules with no clock, and no end.
Setup sandboxGame();

} // namespace sf
