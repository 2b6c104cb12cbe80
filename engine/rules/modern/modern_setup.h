#pragma once

#include "rules/setup_option.h"

#include <string>

/// What is chosen before a Modern game.
namespace sf::modern {
std::span<const SetupOption> options();
std::string modeName(const Setup& setup);
void validate(const Setup& setup);
/// Whether the level, and with it gravity, rises with the lines.
bool hasLevels(const Setup& setup);
} // namespace sf::modern
