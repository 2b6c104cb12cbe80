#pragma once

#include "formats/sources.h"

namespace sf {
bool isNestrisChamps(const InputFile& file);
/// The games in NestrisChamps frames. Throws `Error`.
std::vector<ListedGame> listNestrisChamps(const InputFile& file, const Progress& progress);
} // namespace sf
