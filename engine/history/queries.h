#pragma once

#include "history/timeline.h"

namespace sf {
/// The frame on which a cell that is filled on `frame` was written, wherever it has moved since.
std::optional<Frame> frameThatWrote(const History& history, Frame frame, Point cell);
/// The frame on which the piece with this number, counting from 1, spawns.
std::optional<Frame> frameOfPiece(const History& history, int number);
/// The cells that are filled on one of two boards of one size and empty on the other.
std::vector<Point> differingCells(const Memory& a, const Memory& b);

/// The pieces that come into view after a frame, up to any edit of the position.
std::vector<Tetromino> piecesAfter(const Timeline& timeline, Frame frame, int most = maxQueue);
/// A frame's state, with what the player knew but an imported game does not record: the DAS charge,
/// a new piece before its first shift, and what is left in the bag. All advice, and all play from
/// that frame, starts from this.
GameState stateAsPlayed(const Timeline& timeline, Frame frame);

/// The edit with which a branch from `frame` gets the same charge and the same pieces.
Edit replayFrom(const Timeline& timeline, Frame frame, const TakeOver& how = {});

/// The position on a frame, with what is left of any typed queue or observed game.
Position positionAt(const Timeline& timeline, Frame frame);

/// A piece's turn, from its spawn to its lock.
struct Move {
    Frame spawn;
    Frame lock;
};

/// Every piece that was locked, in order.
std::vector<Move> movesOf(const History& history);
/// Those that were locked after `start`. A piece that is falling then counts from there.
std::vector<Move> movesAfter(const History& history, Frame start);
/// The score just after the first level-up, in a game whose players watch that.
std::optional<std::int64_t> transitionScoreOf(const History& history);
} // namespace sf
