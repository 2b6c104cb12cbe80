#pragma once

#include "cli/command.h"
#include "coach/advice.h"

/// What the commands that use the coach share.
namespace sf::cli {
QCommandLineOption tapOption();
int tapHertzOf(const Call& call);
QJsonObject placementJson(const Placement& placement, const Setup& setup);
/// Shows how far long work has come, if standard error is a terminal. Any thread may call it.
void showProgress(int done, int total);
} // namespace sf::cli
