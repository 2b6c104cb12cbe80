#pragma once

#include "formats/console/screen.h"

namespace sf::console {
/// Watches one console's screens for the start of another game.
class GameStarts {
public:
    /// `followsBreak` says that the game was out of view before this screen, as in a menu.
    bool isNewGame(const Screen& screen, bool followsBreak);

    /// The curtain has come down.
    void noteEnd() { m_isOver = true; }

    bool isOver() const { return m_isOver; }

private:
    bool differsFromGameSoFar(const Screen& screen, bool followsBreak) const;

    Screen m_latest;
    int m_freshScreens = 0;  ///< In a row.
    bool m_hasStack = false; ///< In this game, at some time.
    bool m_hasScored = false;
    bool m_isOver = false;
};

/// Whether the counters are at 0, and the board is empty but for a piece at the top.
bool isFresh(const Screen& screen);
} // namespace sf::console
