#pragma once

#include "coach/classic/network.h"

namespace sf {
/// Reads the coach's weights, which are built into the program.
std::shared_ptr<const Network> shippedNetwork();
} // namespace sf
