#pragma once

#include "review/report.h"

namespace sf {
/// The report as one page that needs no other file, and has no script.
QByteArray writeReportPage(const Game& game, const Review& review,
                           std::span<const Review> usual = {});
} // namespace sf
