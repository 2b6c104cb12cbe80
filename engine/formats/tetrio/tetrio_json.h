#pragma once

#include "formats/tetrio/tetrio_options.h"

namespace sf::tetrio {
/// Reads one player's options and events. Throws `Error`.
Run runFromJson(const QJsonObject& json, const QDateTime& played);

/// Whether the run ended with a win, or by reaching its goal.
bool wasWon(const QJsonObject& run);

/// A file from before mid-2024 in today's layout. Any other stays as it is.
QJsonObject inTodaysLayout(const QJsonObject& file);
} // namespace sf::tetrio
