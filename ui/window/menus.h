#pragma once

#include "session/file_controller.h"

class QMenuBar;

namespace sf {
/// Fills the menu bar. Every entry is a command, a setting or a file to open.
void buildMenus(QMenuBar* bar, const Context& context, FileController& files);
} // namespace sf
