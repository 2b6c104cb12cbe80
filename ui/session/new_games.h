#pragma once

#include "history/game.h"

#include <QString>

namespace sf {
/// A new game with the typed seed or, where that is empty, a random one. Throws `Error`.
Game seededGame(Setup setup, const QString& typedSeed);
} // namespace sf
