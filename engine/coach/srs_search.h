#pragma once

#include "coach/bit_board.h"
#include "coach/instructions.h"
#include "rules/srs.h"

#include <functional>
#include <vector>

namespace sf {
/// Every distinct resting place that a Modern piece can reach from `start` by shifts, turns and
/// soft drops, given all the time it needs.
void findSrsPlacements(const BitBoard& board, Piece start, std::vector<Piece>& placements);

/// The number of ways to place the whole queue in order, as docs/command-line.md defines it.
std::uint64_t perft(const Memory& board, std::span<const Tetromino> queue,
                    Instructions instructions = bestInstructions(),
                    const std::function<void(int done, int total)>& progress = {});
} // namespace sf
