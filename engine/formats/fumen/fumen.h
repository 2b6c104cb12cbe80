#pragma once

#include "formats/fumen/fumen_page.h"

#include <QJsonArray>

namespace sf {
inline constexpr int maxFumenPages = 20'000;
inline constexpr qsizetype maxFumenLength = 8 << 20;

/// Whether there is a fumen anywhere in the text.
bool looksLikeFumen(const QByteArray& text);
/// Reads v115 or v110, bare or among other text. Throws `Error`.
/// Warns if the text holds more fumens than the one that was read.
Fumen readFumen(const QByteArray& text, QStringList& warnings);
/// Writes v115. Throws `Error` for too many pages.
QByteArray writeFumen(const Fumen& pages);
QJsonArray toJson(const Fumen& pages);
} // namespace sf
