#pragma once

#include "core/game_state.h"

#include <QStringList>

#include <optional>

namespace sf {
/// For a second and a half after a clear or a spin.
bool showsFeat(const GameState& state);
/// The names of what the last lock achieved, while that is shown.
QStringList calloutsOf(const GameState& state);
/// The shorter way, for a while after a finesse fault.
QString finesseTipOf(const GameState& state);
/// The piece that the tip is about. The tip changes only with this.
std::optional<Piece> fumbleOnShow(const GameState& state);
} // namespace sf
