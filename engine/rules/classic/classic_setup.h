#pragma once

#include "rules/setup_option.h"

#include <string>
#include <vector>

/// What is chosen and settled before a Classic game.
namespace sf::classic {
std::span<const SetupOption> options();
std::string modeName(const Setup& setup);
/// Throws `Error`.
void validate(const Setup& setup);
/// A game that the cartridge could start goes through its menus, with waits chosen by the seed;
/// this gives their buttons. Any other takes its generator straight from the seed.
std::vector<Buttons> prepare(Setup& setup);
} // namespace sf::classic
