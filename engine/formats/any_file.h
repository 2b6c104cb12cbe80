#pragma once

#include "formats/loaded_game.h"

namespace sf {
/// Reads any file that holds a game. The content decides its kind. Throws `Error`.
LoadedGame readGame(const QByteArray& bytes);
} // namespace sf
