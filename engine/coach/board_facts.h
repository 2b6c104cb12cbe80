#pragma once

#include "coach/classic/tap_search.h"
#include "core/game_state.h"

#include <optional>

namespace sf {
/// What a player would notice about a board, before or after a placement.
class BoardFacts {
public:
    /// The state must outlive this.
    BoardFacts(const GameState& state, std::optional<Piece> placement);

    /// With one more piece. `cleared` is then that piece's.
    BoardFacts after(Piece piece) const;

    int cleared() const { return m_cleared; }

    int height() const { return m_board.rows() - m_board.topRow(); }

    /// A wall is as high as the board.
    int heightOf(int x) const;
    /// Of the four middle columns.
    int centreHeight() const;

    int holes() const { return m_board.holes(); }

    int holesIn(int x) const;

    bool hasHoleIn(int x) const { return holesIn(x) > 0; }

    /// The cells that lie over the highest hole of a column, or 0 if it has none.
    int coverIn(int x) const;
    /// The rows that have to be cleared before every hole is open.
    int linesToBurn() const;
    /// Filled cells that lie over a hole.
    int cellsOverHoles() const;

    /// How far a column lies below the lower of its neighbours.
    int depthOf(int x) const { return std::min(heightOf(x - 1), heightOf(x + 1)) - heightOf(x); }

    /// Gaps one column wide that only an I fills.
    int deepGaps() const;
    /// The depth of all gaps one column wide, but for the deepest, which is the well.
    int gapDepth() const;
    /// The gap that is kept for an I: the lowest column, open down to the floor.
    std::optional<int> well() const;
    /// The sum of the steps between columns, each counted up to `tallest`.
    int roughness(int tallest) const;

    /// The largest difference in height between `x` and the column after it, leaving the well out.
    struct Step {
        int x = 0;
        int rows = 0;
    };

    Step steepestStep() const;
    /// The empty cells beside the well in its lowest four rows. Nothing without a well.
    std::optional<int> cellsToTetris() const;
    /// Whether an open column is the only gap in four rows, however hard it is to get an I there.
    bool hasTetrisSlot() const;
    bool blocksSpawnOf(Tetromino type) const;

    // These ask where a piece can go from its spawn, with `tapGap` frames between two taps.

    /// Whether an upright I can get to the column.
    bool reaches(int x, int tapGap) const;
    /// Whether an I can clear four rows.
    bool isReadyForTetris(int tapGap) const;

    /// Whether the piece has a place where it makes no hole.
    bool takesCleanly(Tetromino type, int tapGap) const { return cleanPlacesFor(type, tapGap) > 0; }

    int cleanPlacesFor(Tetromino type, int tapGap) const;
    int piecesTakenCleanly(int tapGap) const;

    std::vector<Piece> placementsOf(Tetromino type, int tapGap) const;

private:
    const GameState& m_state;
    BitBoard m_board;
    int m_cleared;
};
} // namespace sf
