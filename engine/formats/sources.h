#pragma once

#include "formats/loaded_game.h"

#include <functional>

namespace sf {
/// One of the games in a file from elsewhere. It is worked out only when it is loaded.
struct ListedGame {
    int round = 0; ///< From 1; 0 outside a match.
    QString player;
    QString outcome; ///< A few words that tell it from the others.
    double seconds = 0;
    std::function<LoadedGame()> load; ///< Throws `Error`.
};
} // namespace sf
