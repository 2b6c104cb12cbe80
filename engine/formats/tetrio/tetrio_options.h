#pragma once

#include "formats/tetrio/tetrio_run.h"

#include <QDateTime>
#include <QJsonObject>

namespace sf::tetrio {
/// Throws `Error`, with the option's name and value, for rules that are not simulated here. Some
/// rules changed without a new version, so `played` matters.
Options optionsFromJson(const QJsonObject& json, const QDateTime& played);
} // namespace sf::tetrio
