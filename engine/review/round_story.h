#pragma once

#include "review/struggle.h"

namespace sf {
/// How a round of a match came to be lost.
Ending defeatIn(const Struggle& struggle);
} // namespace sf
