#pragma once

#include "training/exercise.h"

/// How a moment of a game is set as each kind of exercise. `practices.h` has the table of them.
namespace sf::exercises {
std::optional<Exercise> puzzle(const Timeline& timeline, Frame spawn, const Coach& coach);
std::optional<Exercise> adjustment(const Timeline& timeline, Frame spawn, const Coach& coach);
std::optional<Exercise> execution(const Timeline& timeline, Frame spawn, const Coach& coach);
std::optional<Exercise> survival(const Timeline& timeline, Frame spawn, const Coach& coach);
std::optional<Exercise> finesse(const Timeline& timeline, Frame spawn, const Coach& coach);
} // namespace sf::exercises
