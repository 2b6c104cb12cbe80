#pragma once

#include "formats/sources.h"

namespace sf {
/// The games in unpacked NestrisChamps frames. They carry no date, so `date` stands in for it.
/// Throws `Error`.
std::vector<ListedGame> listNestrisChamps(const QByteArray& bytes, qint64 date);
} // namespace sf
