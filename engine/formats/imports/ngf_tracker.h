#pragma once

#include "core/piece.h"
#include "formats/imports/ngf_frames.h"

#include <bitset>
#include <span>

namespace sf::ngf {
/// Which cells are filled, from the top left. Colours are often misread, so they are not used.
using Cells = std::bitset<static_cast<std::size_t>(columns* rows)>;

/// The falling piece on one screen.
struct Glimpse {
    std::size_t screen;
    Cells cells; ///< Those that are in view: a piece may reach above the board.
};

/// What is known of one piece's time on the board.
struct Turn {
    /// Set if the stack under it is not what the turn before left, because the track was lost.
    std::optional<Cells> foundOn;
    std::vector<Glimpse> glimpses; ///< Only the first turn can have none.
    std::optional<Piece> locked;   ///< Nothing if it was lost from sight, or the screens ended.
    int cleared = 0;
};

/// Follows the pieces through one game's screens, each of which has all its counters. Throws
/// `Error` for more pieces than an observed game may have.
std::vector<Turn> trackPieces(std::span<const Screen> screens, bool& toppedOut);
/// Every way in which a piece can show just these cells.
std::vector<Piece> piecesShowing(const Cells& cells);
/// The next piece that most of a turn's screens show.
Tetromino nextPieceIn(const Turn& turn, std::span<const Screen> screens);
} // namespace sf::ngf
