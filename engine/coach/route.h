#pragma once

#include "coach/classic/classic_advisor.h"
#include "history/game.h"

namespace sf {
/// Each frame's buttons with which the hand takes the piece of a steerable state to `target`, using
/// the hold if that is another piece. Nothing if it cannot.
std::optional<std::vector<Buttons>> routeTo(const GameState& state, Piece target, const Hand& hand,
                                            Precharge precharge = Precharge::Never);

/// The tallest tower over which these taps get a Classic I to the left wall; 0 if there is none.
int highestTower(int level, int tapHertz);

/// Rewrites the buttons of the piece that falls on `frame`, from its spawn, so that the hand takes
/// it to `target`. Later pieces keep theirs. Returns the frame on which it comes to rest, or throws
/// an `Error` that says why it cannot get there.
Frame putPiece(Game& game, Frame frame, Piece target, const Hand& hand);
} // namespace sf
