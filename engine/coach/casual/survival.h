#pragma once

#include "coach/classic/tap_search.h"
#include "core/game_state.h"

/// Judging boards by how easy they are to survive on, under any rules and at any size.
namespace sf::survival {
/// A board, with the credit for the low placements and cleared rows that led to it.
struct Node {
    BitBoard board;
    float gained = 0;
};

inline constexpr float topOut = -1e6F;

Node after(const Node& node, Piece placement);
/// In tidiness: a fresh hole costs about 200.
float valueOf(const BitBoard& board);
/// Where a piece can go from its spawn without ending the game.
void findPlacements(const Setup& setup, const BitBoard& board, Tetromino type, Pace pace,
                    std::vector<Piece>& result);
} // namespace sf::survival
