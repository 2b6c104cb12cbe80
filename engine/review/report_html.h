#pragma once

#include "review/match_report.h"

namespace sf {
/// The report as one page that needs no other file.
QByteArray writeReportPage(const Game& game, const Review& review, const OtherGames& others = {});
QByteArray writeMatchPage(const MatchReport& report);
} // namespace sf
