#pragma once

#include "core/game_state.h"

#include <QStringList>

namespace sf {
/// The names of what the last lock achieved, for a second and a half after it.
QStringList calloutsOf(const GameState& state);
/// The shorter way, for a while after a finesse fault.
QString finesseTipOf(const GameState& state);
} // namespace sf
