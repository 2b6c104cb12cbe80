#pragma once

#include "coach/line.h"
#include "core/puzzle.h"
#include "review/review.h"

namespace sf {
enum class Result : std::uint8_t {
    Open,
    ForTheCoach, ///< The piece has been placed, and `judgePlacement` has to say how well.
    Solved,
    // The ways to fail.
    OutOfPieces,
    ToppedOut,
    OutsideShape,
    Weaker,
    NeedlessKeys,
};

constexpr bool isFailure(Result result)
{
    return result > Result::Solved;
}

/// One try at a puzzle, followed piece by piece. The puzzle must outlive it.
class Attempt {
public:
    Attempt(const Memory& board, const Puzzle& puzzle) : m_layout(board), m_puzzle(&puzzle) {}

    const Layout& layout() const { return m_layout; }

    Result result() const { return m_result; }

    int pieces() const { return m_pieces; }

    /// Those that count towards the goal.
    int lines() const { return m_lines; }

    void place(const Placement& placement);

private:
    bool isInShape(Piece piece) const;

    Layout m_layout;
    const Puzzle* m_puzzle;
    Result m_result = Result::Open;
    int m_pieces = 0;
    int m_lines = 0;
};

/// How the play after some frame stands against a puzzle.
struct AttemptReport {
    Result result = Result::Open;
    int lines = 0;
    std::vector<PlannedPiece> played;
    std::optional<Verdict> verdict; ///< For `Weaker`.
};

AttemptReport reportOn(const Timeline& timeline, Frame start, const Puzzle& puzzle);
/// Settles a report that is `ForTheCoach`. The last placement passes if it is the puzzle's answer,
/// or if a review would grade it better than an inaccuracy.
AttemptReport judgePlacement(const Timeline& timeline, Frame start, const Puzzle& puzzle,
                             const Coach& coach);
} // namespace sf
