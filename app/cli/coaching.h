#pragma once

#include "cli/command.h"
#include "coach/advice.h"
#include "coach/review.h"

/// What the commands that use the coach share.
namespace sf::cli {
/// Adds the options that describe the player's hand.
QList<QCommandLineOption> withHandOptions(QList<QCommandLineOption> options);
CoachSettings handOf(const Call& call);
/// Shows its progress.
Review reviewOf(const Game& game, const Coach& coach);
/// A whole number, or in a small unit one with a decimal.
QJsonValue valueJson(double value, ValueUnit unit);
QJsonObject placementJson(const Placement& placement, const Setup& setup);
} // namespace sf::cli
