#pragma once

#include "history/game.h"

#include <QStringList>

namespace sf {
struct LoadedGame {
    Game game;
    QStringList warnings; ///< What the user should know about a file that did open.
};
} // namespace sf
