#pragma once

#include "formats/console/screen.h"
#include "formats/video/seat.h"

#include <QString>

#include <functional>

namespace sf::video {
/// A game so far. Following its pieces takes long enough to hold a mirror up, so that is left to
/// whoever stores it.
struct LiveGame {
    int number = 0; ///< Tells the games apart.
    Seat::Screens screens;
    qint64 date = 0;
    bool isFinished = false;
    int side = 0; ///< As `Venue::side`.
};

/// What is told while a console is watched. All are called on the watching thread.
struct Audience {
    std::function<bool()> isCancelled;
    /// For each picture: the first screen in view, or null if there is none.
    std::function<void(const console::Screen*)> seen;
    /// Every few seconds of a game, and at its end.
    std::function<void(LiveGame)> played;
};

/// Follows a source that `Input::live` takes, until it ends or the audience leaves. A game that is
/// under way then is finished. Throws `Error` if the source fails.
void watch(const QString& source, const Audience& audience);
} // namespace sf::video
