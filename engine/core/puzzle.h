#pragma once

#include "core/piece.h"

#include <string>
#include <vector>

namespace sf {
inline Shape inReadingOrder(Shape cells)
{
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

/// What a position asks of its player, and one way to do it.
struct Puzzle {
    enum class Aim : std::uint8_t {
        Best,  ///< The last piece is placed about as well as the answer's.
        Lines, ///< `lines` in all.
        Spin,  ///< Any piece, spun into place, clears `lines`.
        TSpin, ///< A T-spin clears `lines`.
        PerfectClear,
        Build, ///< The pieces fill the answer's outline, and T-spins clear `lines` on the way.
    };
    static constexpr int mostPieces = 50;
    static constexpr int hardestGrade = 3;

    Aim aim = Aim::Best;
    int lines = 0;
    int pieces = 1;                   ///< The most that may be placed.
    std::vector<PlannedPiece> answer; ///< In the order of play. Empty until one is known.
    std::string theme;
    int grade = 0; ///< From 1, the easiest; 0 if it has none.

    bool operator==(const Puzzle&) const = default;
};

struct LineRange {
    int least;
    int most;
};

/// The lines that a goal of this kind can ask for.
constexpr LineRange linesOf(Puzzle::Aim aim)
{
    using enum Puzzle::Aim;
    return {aim == Lines ? 1 : 0, aim == Lines || aim == Build ? Puzzle::mostPieces
                                  : aim == Spin                ? 4
                                  : aim == TSpin               ? 3
                                                               : 0};
}

inline Puzzle withinLimits(Puzzle puzzle)
{
    puzzle.lines = std::clamp(puzzle.lines, linesOf(puzzle.aim).least, linesOf(puzzle.aim).most);
    puzzle.pieces =
        std::clamp(puzzle.pieces, 1, puzzle.aim == Puzzle::Aim::Best ? 1 : Puzzle::mostPieces);
    return puzzle;
}
} // namespace sf
