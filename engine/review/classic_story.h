#pragma once

#include "review/struggle.h"

namespace sf {
/// How a Classic stack came to reach the top.
Ending classicTopOutOf(const Struggle& struggle);
} // namespace sf
