#pragma once

#include "formats/sources.h"

namespace sf {
bool isTetrio(const InputFile& file);
/// The games of a `.ttr` or `.ttrm`, by round and then by player. Throws `Error`, by name for rules
/// that are not simulated here.
std::vector<ListedGame> listTetrio(const InputFile& file, const Progress& progress);
} // namespace sf
