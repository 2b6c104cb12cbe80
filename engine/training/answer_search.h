#pragma once

#include "training/attempt.h"

namespace sf {
using Answer = std::vector<PlannedPiece>;

/// Looks for ways to meet a puzzle's goal with the pieces that a position names.
class AnswerSearch {
public:
    /// About a second's work.
    static constexpr int mostBoards = 1'500'000;

    /// All but `position` must outlive this.
    AnswerSearch(const Setup& setup, const Position& position, const Puzzle& puzzle,
                 const std::function<bool()>& isCancelled);

    /// Up to `most` answers that put the pieces in different places.
    std::vector<Answer> find(std::size_t most);
    /// The puzzle's own answer, in an order that this queue allows.
    std::optional<Answer> reorder();

    /// Whether the search stopped early, so that there may be answers which it did not find.
    bool gaveUp() const { return m_boards >= mostBoards; }

private:
    struct Supply {
        Tetromino hold;
        std::size_t next; ///< The index of the falling piece.
    };

    void explore(const Attempt& attempt, Supply supply);
    void tryPiece(const Attempt& attempt, Tetromino type, Supply after);
    bool mayFillEnoughRows(const Attempt& attempt) const;
    std::vector<Placement> placementsOf(const Memory& board, Tetromino type) const;

    const Setup& m_setup;
    const Puzzle& m_puzzle;
    const std::function<bool()>& m_isCancelled;
    Position m_position; ///< With the current piece at the head of its queue.
    bool m_keepsToAnswer = false;
    std::size_t m_wanted = 0;
    int m_boards = 0;
    Answer m_path;
    std::vector<Answer> m_found;
};
} // namespace sf
