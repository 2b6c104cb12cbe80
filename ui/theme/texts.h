#pragma once

#include "formats/summary.h"

#include <QString>

/// How numbers are written throughout the window.
namespace sf {
/// With the locale's separators: 312,480.
QString formatCount(qint64 number);
/// 3:24.40, or 1:03:24.40.
QString formatTime(double seconds);
/// Rounded down, as every clock shows them.
qint64 hundredthsOf(double seconds);
/// The frame, the piece and the time.
QString formatPlace(const GameState& state);
/// A text of the engine's rule sets, in the user's language.
QString translatedRuleText(const char* text);
QString nameOf(Rules rules);
/// A kind of mistake, or a reason, in the player's words.
QString mistakeText(const QString& phrase);
/// The score, or the time where that is the goal.
QString formatResult(const Summary& game);
} // namespace sf
