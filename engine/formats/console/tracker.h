#pragma once

#include "formats/console/poses.h"

namespace sf::console {
/// The falling piece on one screen.
struct Glimpse {
    std::size_t screen;
    Cells cells; ///< Those that are in view: a piece may reach above the board.
};

/// What is known of one piece's time on the board.
struct Turn {
    /// Set if the stack under it is not what the turn before left, because the track was lost.
    std::optional<Cells> foundOn;
    std::vector<Glimpse> glimpses; ///< Never empty.
    std::optional<Piece> locked;   ///< Nothing if it was lost from sight, or the screens ended.
    int cleared = 0;
};

/// Follows the pieces through one game's screens, each of which has all its counters. Throws
/// `Error` for more pieces than an observed game may have.
std::vector<Turn> trackPieces(std::span<const Screen> screens);
/// The next piece that most of a turn's screens show.
Tetromino nextPieceIn(const Turn& turn, std::span<const Screen> screens);
/// Whether the curtain comes down during a game's last turn.
bool endsInCurtain(const Turn& last, std::span<const Screen> screens);
} // namespace sf::console
