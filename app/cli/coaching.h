#pragma once

#include "cli/command.h"
#include "coach/advice.h"
#include "review/review.h"

#include <QJsonArray>

/// What the commands that use the coach share.
namespace sf::cli {
/// Adds the options that describe the player's hand.
QList<QCommandLineOption> withHandOptions(QList<QCommandLineOption> options);
/// Nothing if there is no hand option.
std::optional<Hand> handOf(const Call& call);
/// For that hand, or else for the one that the window would use for this game.
Coach coachFor(const Game& game, const std::optional<Hand>& hand);
/// Says on standard error whom advice on a Classic game is for.
void tellHand(const Hand& hand, const Setup& setup);
/// Shows its progress.
Review reviewOf(const Game& game, const Coach& coach);
/// A whole number, or in a small unit one with a decimal.
QJsonValue valueJson(double value, ValueUnit unit);
QJsonObject placementJson(const Placement& placement, const Setup& setup);
QJsonArray lineJson(std::span<const Placement> line, const Setup& setup);
} // namespace sf::cli
