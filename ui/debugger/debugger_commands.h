#pragma once

#include "session/context.h"

#include <QWidget>

namespace sf {
/// Connects the commands that change frames and bookmarks, and undo them. They need no dock.
void connectDebuggerCommands(const Context& context, QWidget* window);
} // namespace sf
