#pragma once

#include "formats/loaded_game.h"

namespace sf {
/// Whether the bytes begin as an FCEUX movie does.
bool looksLikeFm2(const QByteArray& bytes);
/// Reads a text or binary FM2, or an FM3, and plays it to its end. Throws `Error`.
LoadedGame readFm2(const QByteArray& bytes);
/// The current branch as a text FM2 from power-on. Throws `Error`, saying why, for a game that the
/// NTSC cartridge could not have played.
QByteArray writeFm2(const Game& game);
} // namespace sf
