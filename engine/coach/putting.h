#pragma once

#include "coach/advice.h"
#include "history/game.h"

namespace sf {
/// Rewrites the buttons of the piece that falls on `frame`, from its spawn, so that the hand takes
/// it to `target`. Later pieces keep theirs. Returns the frame on which it comes to rest, or throws
/// an `Error` that says why it cannot get there.
Frame putPiece(Game& game, Frame frame, Piece target, const CoachSettings& hand);
} // namespace sf
