#pragma once

#include "coach/classic/bit_board.h"
#include "coach/instructions.h"
#include "coach/modern/stack.h"
#include "rules/modern/srs.h"

#include <functional>
#include <vector>

namespace sf {
/// A place where a Modern piece can lock, with the best spin that it can be locked there with.
struct Landing {
    Piece piece;
    Spin spin = Spin::None;
};

enum class Gravity : std::uint8_t { Light, Heavy };

/// As `findSrsPlacements`. Under heavy gravity, the piece falls as far as it can after each move.
void findLandings(const Stack& stack, Piece start, Gravity gravity, Instructions instructions,
                  std::vector<Landing>& landings, const ModernRules& rules = quarterTurnRules);

/// Every distinct resting place that a Modern piece can reach from `start` by shifts, turns and
/// soft drops, given all the time it needs.
void findSrsPlacements(const BitBoard& board, Piece start, std::vector<Piece>& placements);

/// The number of ways to place the whole queue in order, as docs/command-line.md defines it.
std::uint64_t perft(const Memory& board, std::span<const Tetromino> queue,
                    const ModernRules& rules = quarterTurnRules,
                    Instructions instructions = bestInstructions(),
                    const std::function<void(int done, int total)>& progress = {});
} // namespace sf
