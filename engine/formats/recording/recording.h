#pragma once

#include "formats/loaded_game.h"

/// The `.sfr` format, which docs/formats.md describes.
namespace sf {
inline constexpr int recordingVersion = 5;

/// Throws `Error`. A branch that no longer replays to its check value gets a warning.
LoadedGame readRecording(const QByteArray& bytes);
/// Throws `Error` for a game that is too large to be read again.
QByteArray writeRecording(const Game& game);
} // namespace sf
