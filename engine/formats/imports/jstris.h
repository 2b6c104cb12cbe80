#pragma once

#include "formats/sources.h"

namespace sf {
bool isJstris(const InputFile& file);

/// The game of a Jstris replay, packed or as JSON. Throws `Error`, by name for rules that are not
/// simulated here.
std::vector<ListedGame> listJstris(const InputFile& file, const Progress& progress);
} // namespace sf
