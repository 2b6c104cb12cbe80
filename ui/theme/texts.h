#pragma once

#include "formats/summary.h"
#include "review/words.h"

#include <QString>

/// How numbers are written throughout the window.
namespace sf {

/// The frame, the piece and the time.
QString formatPlace(const GameState& state);
/// A text of the engine's rule sets, in the user's language.
QString translatedRuleText(const char* text);
QString nameOf(Rules rules);

/// The score, or the time where that is the goal.
QString formatResult(const Summary& game);
} // namespace sf
