#pragma once

#include "history/timeline.h"

#include <ostream>

namespace sf {
/// Writes a line for each frame, as docs/command-line.md describes.
void writeTrace(const History& history, std::ostream& out);
} // namespace sf
