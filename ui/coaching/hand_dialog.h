#pragma once

#include "session/session.h"
#include "settings/preferences.h"

namespace sf {

/// Lets the player describe the hand that the Classic coach advises, or guess it from the open
/// game.
void editHand(const Hand& inUse, const Session& session, Preferences& preferences, QWidget* parent);
} // namespace sf
