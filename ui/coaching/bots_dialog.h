#pragma once

#include "settings/preferences.h"

namespace sf {
/// Lets the player add protocol bots by their commands, and choose what each is used for.
void editBots(Preferences& preferences, QWidget* parent);
} // namespace sf
