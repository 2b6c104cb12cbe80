#pragma once

#include "formats/video/ffmpeg.h"
#include "formats/video/place.h"

namespace sf::video {
/// Where the consoles' screens are in one track of a file, from a look at it now and then.
struct Survey {
    std::vector<Place> places; ///< Empty if it shows none.
    QSize pictureSize;         ///< To which all its pictures are to be scaled.
    QRect area;                ///< The part of them that has to be read.
    bool screensMove = false;  ///< Then there may be places between the looks, too.
    double seconds = 0;        ///< Of the last look.
};

/// Throws `Error` if the track gives no pictures.
Survey surveyOf(const QString& path, const Contents& contents, int track,
                const std::function<bool()>& isCancelled);
} // namespace sf::video
