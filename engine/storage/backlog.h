#pragma once

#include "storage/library.h"

namespace sf {
/// Reviews the library's finished and imported games, newest first and on one core, studies their
/// habits and makes puzzles of their mistakes. `report` is told how many are waiting, at the start
/// and after each. It can be killed at any moment, and then loses only the work on one game. Throws
/// `Error`.
void studyLibrary(Library& library, const Coach& coach, const HandChoice& hands,
                  const std::function<void(int waiting)>& report);
} // namespace sf
