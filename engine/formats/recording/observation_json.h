#pragma once

#include "formats/json.h"
#include "history/observation.h"

namespace sf {
QJsonObject toJson(const Observation& observation);
/// Throws `Error`.
std::shared_ptr<const Observation> observationFromJson(const QJsonValue& value, const Setup& setup);
/// Identifies an imported game, whichever file it came in.
QString fingerprintOf(const Observation& observation);
} // namespace sf
