#pragma once

#include "review/struggle.h"

namespace sf {
/// Why a Classic stack never came down again, in the order in which things happened.
QString storyOfAftermath(const Struggle& struggle);
} // namespace sf
