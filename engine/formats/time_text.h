#pragma once

#include <QString>

namespace sf {
/// 3:24.40, or 1:03:24.40.
QString formatTime(double seconds);
/// 3:24, or 1:03:24.
QString formatWholeSeconds(double seconds);
/// Rounded down, as every clock shows them.
qint64 hundredthsOf(double seconds);
} // namespace sf
