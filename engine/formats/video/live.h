#pragma once

#include "formats/console/screen.h"
#include "formats/loaded_game.h"

#include <functional>

namespace sf::video {
/// What is told while a console is watched. All are called on the watching thread.
struct Audience {
    std::function<bool()> isCancelled;
    /// For each picture: the first screen in view, or null if there is none.
    std::function<void(const console::Screen*)> seen;
    /// A game so far, every few seconds and at its end. `number` tells the games apart.
    std::function<void(int number, const Game& game, bool isFinished)> played;
};

/// Follows a source that `Input::live` takes, until it ends or the audience leaves. A game that is
/// under way then is finished. Throws `Error` if the source fails.
void watch(const QString& source, const Audience& audience);
} // namespace sf::video
