#pragma once

#include "formats/json.h"

namespace sf {
/// What brings each earlier version of a recording to the next.
Upgrades<QJsonObject> recordingUpgrades();
} // namespace sf
