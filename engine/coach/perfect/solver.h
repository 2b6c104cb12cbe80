#pragma once

#include "coach/choices.h"
#include "coach/hash_index.h"
#include "coach/perfect/terms.h"
#include "core/pattern.h"

/// Perfect clears: the ways to empty a board, and the chance of one over many queues.
namespace sf::perfect {
/// A board that is to be emptied by clearing exactly `height` rows.
struct Problem {
    static constexpr int tallest = 24;

    Stack stack;
    int height = 0;

    /// Nothing if the empty cells are no whole number of pieces, or the stack is too tall.
    std::optional<int> piecesNeeded() const;
    /// Nothing if the piece sticks out over the height.
    std::optional<Problem> after(Piece piece) const;
    /// Where two columns leave no way between them, each side has to take whole pieces.
    bool canBeTiled() const;
    /// The different beginnings of the pattern that can matter. Throws `Error` if the question
    /// makes no sense or is past a limit.
    std::vector<Queue> queuesOf(const Pattern& pattern, const Terms& terms) const;
};

/// Finds perfect clears. What it learns of one queue serves the next, so keep one for many.
/// Of a queue, the first or the second piece can be played at each step, as the hold allows.
/// It stays within about 160 MB, and throws `Error` for a queue that is too much for that.
class Solver {
public:
    /// Once `isCancelled` has said yes, the answers mean nothing.
    explicit Solver(std::function<bool()> isCancelled, const Terms& terms = {})
        : m_isCancelled(std::move(isCancelled)), m_terms(terms)
    {}

    bool canClear(const Problem& problem, Queue queue);
    /// Up to `most` ways that leave different pictures. `usesHold` marks the second piece's moves.
    std::vector<std::vector<Placement>> waysToClear(const Problem& problem, Queue queue,
                                                    std::size_t most);

    bool wasCancelled() const { return m_cancelled; }

    /// Whether the last list may lack ways that would have taken long to find.
    bool listedInPart() const { return m_refills > 0; }

private:
    using BoardId = std::uint32_t;

    struct Move {
        BoardId board;
        std::int32_t mess;
    };

    struct Moves {
        std::uint32_t first = 0;
        std::int32_t count = -1; ///< Until they have been found.
    };

    struct Board {
        std::array<std::uint32_t, srs::columns> columns;
        std::uint8_t height;
        std::uint8_t piecesNeeded;
        std::array<Moves, tetrominoCount> moves;
    };

    struct Answer {
        Queue queue;
        BoardId board;
        bool clears;
    };

    struct Listing;
    struct Step;

    /// Thrown inside a search when it has remembered as much as it may.
    struct MemoryIsFull {};

    std::vector<Step> stepsFrom(const Problem& problem, Queue queue);
    /// If the memory fills, forgets all and searches after each first move by itself.
    bool search(const Problem& problem, Queue queue);
    void forget();
    const std::vector<Landing>& landingsOf(const Problem& problem, Tetromino type);
    BoardId idOf(const Problem& problem);
    Moves movesOf(BoardId id, Tetromino type);
    bool clears(BoardId id, Queue queue);
    void list(const Problem& problem, Queue queue, Listing& listing);

    std::function<bool()> m_isCancelled;
    Terms m_terms;
    bool m_cancelled = false;
    int m_refills = 0; ///< How often the memory has filled for the present queue.
    std::vector<Board> m_boards;
    HashIndex m_boardIndex;
    std::vector<Move> m_moves;
    std::vector<Answer> m_answers;
    HashIndex m_answerIndex;
    std::vector<Landing> m_landings;
};

struct Chance {
    std::size_t total = 0;
    std::vector<Queue> failures;

    std::size_t successes() const { return total - failures.size(); }
};

/// Is told how many queues of how many are done. Returns false to cancel.
using Progress = std::function<bool(int done, int total)>;

/// Tries each queue of the pattern. Nothing if it was cancelled. Throws `Error`.
std::optional<Chance> chanceOf(const Problem& problem, const Pattern& pattern,
                               const Progress& progress, const Terms& terms = {});
} // namespace sf::perfect
