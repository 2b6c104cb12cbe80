#pragma once

#include "window/parts.h"

namespace sf {
/// Says what each command does that needs no dock, and keeps every command's state in step.
void wireCommands(Parts& parts, QWidget* window);
/// Passes settings on to the parts that need them, and their news back.
void wireSettings(Parts& parts, QWidget* window);
/// Stores the games of files and folders from elsewhere, behind a dialog.
void importGames(Parts& parts, const QStringList& paths, QWidget* window);
} // namespace sf
