#pragma once

#include "coach/perfect/solver.h"

namespace sf::perfect {
/// A piece in the field's first rows. It may lie on both sides of rows that are cleared before it.
class Tile {
public:
    /// Nothing if the cells do not make that piece.
    static std::optional<Tile> of(const PlannedPiece& planned);
    /// Every one that fits into the empty cells.
    static std::vector<Tile> allIn(const Problem& problem);

    const PlannedPiece& planned() const { return m_planned; }

    Tetromino type() const { return m_planned.type; }

    Tile mirrored() const;
    /// Where it is once those rows have gone. Nothing unless they include all that it lies across.
    std::optional<Piece> after(Stack::Column clearedRows) const;

    /// Whether each could only come after a row that the other is part of has been cleared.
    bool deadlocksWith(const Tile& other) const
    {
        return (m_across & other.m_rows) != 0 && (other.m_across & m_rows) != 0;
    }

    // These take a field in which full rows are left in their places.
    bool fits(const Stack& field) const;
    Stack addedTo(Stack field) const;

private:
    Tile(const PlannedPiece& planned, Piece whole);

    PlannedPiece m_planned;
    Piece m_whole; ///< Without gaps, on its lowest row.
    Stack::Column m_rows = 0;
    Stack::Column m_across = 0;
};

/// So many of each piece, five bits each.
enum class PieceCounts : std::uint64_t {};

constexpr PieceCounts withOneMore(PieceCounts counts, Tetromino type)
{
    return PieceCounts{static_cast<std::uint64_t>(counts) +
                       (std::uint64_t{1} << 5 * indexOf(type))};
}

/// Finds the ways to fill the empty cells exactly.
struct Tiler {
    std::vector<Tile> tiles;
    /// Whether a tiling may have these pieces among its own. It is asked at every step, and may
    /// throw to end the search.
    std::function<bool(PieceCounts)> allows;
    std::function<void(std::span<const Tile>, PieceCounts)> found;
    std::function<void(int done, int total)> progressed;

    void fill(const Problem& problem) const;
};
} // namespace sf::perfect
