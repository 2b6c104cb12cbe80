#pragma once

#include "review/review.h"

namespace sf::test {
/// Whether a Classic verdict's finding is true of the two boards, measured without the coach's
/// code.
bool isBorneOut(const GameState& state, const Verdict& verdict, const Hand& hand);
} // namespace sf::test
