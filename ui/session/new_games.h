#pragma once

#include "formats/position/position_text.h"
#include "history/game.h"

namespace sf {
/// A new game with the typed seed or, where that is empty, a random one. Throws `Error`.
Game seededGame(Setup setup, const QString& typedSeed);
/// A new game with the same set-up, and the same seed if that was the player's choice.
Game anotherGameLike(const Game& game, const Setup& player);
/// The scene's position, with a fresh deal if its queue is a pattern.
Position dealtPosition(const Scene& scene);
/// A new game from a position, with the handling of `player`. Throws `Error`.
Game gameFromScene(const Scene& scene, const Setup& player);
} // namespace sf
