#pragma once

#include "core/game_state.h"

#include <QStringList>

namespace sf {
/// The names of what the last lock achieved, for a second and a half after it.
QStringList calloutsOf(const GameState& state);
} // namespace sf
