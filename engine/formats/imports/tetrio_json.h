#pragma once

#include "formats/imports/tetrio_run.h"

#include <QJsonObject>

namespace sf::tetrio {
/// Reads one player's options and events. Throws `Error`, naming the rule, for a run under rules
/// that are not simulated here.
Run runFromJson(const QJsonObject& json);
/// As `runFromJson`, without the events.
Options optionsFromJson(const QJsonObject& json);
} // namespace sf::tetrio
