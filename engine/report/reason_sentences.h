#pragma once

#include "coach/review/review.h"

#include <QString>

namespace sf {
/// The verdict's reason as a sentence, with the columns and counts that can be checked on the
/// boards.
QString reasonSentence(const GameState& state, const Verdict& verdict, const Hand& hand);
} // namespace sf
