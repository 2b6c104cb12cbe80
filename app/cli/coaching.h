#pragma once

#include "cli/command.h"
#include "coach/advice.h"

/// What the commands that use the coach share.
namespace sf::cli {
QCommandLineOption tapOption();
int tapHertzOf(const Call& call);
QJsonObject placementJson(const Placement& placement, const Setup& setup);
} // namespace sf::cli
