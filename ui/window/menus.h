#pragma once

#include "window/parts.h"

class QMenuBar;

namespace sf {
/// Fills the menu bar. Every entry is a command, a setting or a file to open.
void buildMenus(QMenuBar* bar, Parts& parts);
} // namespace sf
