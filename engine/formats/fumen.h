#pragma once

#include "formats/fumen_page.h"

#include <QJsonArray>

namespace sf {
inline constexpr int maxFumenPages = 20'000;
inline constexpr qsizetype maxFumenLength = 8 << 20;

bool looksLikeFumen(const QByteArray& text);
/// Reads v115 or v110, bare or in a URL. Throws `Error`.
Fumen readFumen(const QByteArray& text);
/// Writes v115. Throws `Error` for too many pages.
QByteArray writeFumen(const Fumen& pages);
QJsonArray toJson(const Fumen& pages);
} // namespace sf
