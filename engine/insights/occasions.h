#pragma once

#include "insights/study.h"

/// Says of each placement what situation it was in, and what went wrong with it.
namespace sf {
std::vector<Occasion> occasionsOfRace(const Timeline& timeline);
/// Pieces on a board that was already lost are left out.
std::vector<Occasion> occasionsOf(const Timeline& timeline, const Review& review,
                                  const Ending& ending, const Coach& coach);
/// The spawn from which a lost round could still have been saved.
Frame lastSafeFrameOf(const Timeline& round);
} // namespace sf
