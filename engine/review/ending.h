#pragma once

#include "review/review.h"

#include <QString>

namespace sf {
/// How a game ended, and for a top-out where it was really lost.
struct Ending {
    int number = 0;         ///< Of that piece, or else of the last.
    QString cause;          ///< A whole sentence.
    bool isMistake = false; ///< Whether that one piece is to blame.
};

/// Why an imported game may not be what was played. Empty if there is no such doubt.
QString doubtOf(const Timeline& timeline);

Ending endingOf(const Timeline& timeline, const Review& review);
} // namespace sf
