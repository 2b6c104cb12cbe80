#pragma once

#include "report/report.h"

namespace sf {
/// Makes a report that of a round: its result, and both players' figures, stacks and attacks.
void addMatch(Report& report, const Game& game);
} // namespace sf
