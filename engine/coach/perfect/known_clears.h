#pragma once

#include "coach/modern/situation.h"
#include "coach/perfect/solver.h"

namespace sf::perfect {
/// The perfect clears that the pieces in view allow, in a game with a real hold.
class KnownClears {
public:
    KnownClears(const modern::Situation& situation, const modern::Horizon& horizon,
                std::function<bool()> isCancelled)
        : m_situation(situation), m_horizon(horizon), m_solver(std::move(isCancelled))
    {}

    /// The most pieces of a perfect clear that a person can be expected to see.
    static constexpr int plainToSee = 5;

    /// The shortest of at most `most` pieces that begins with this move. Empty if there is none.
    std::vector<Placement> lineAfter(const Placement& move, int most);

private:
    modern::Situation m_situation;
    modern::Horizon m_horizon;
    Solver m_solver;
};

/// The ways to clear a board at one height.
struct Clears {
    static constexpr std::size_t most = 200;

    int height = 0; ///< 0 if no number of pieces can fill the board.
    std::vector<std::vector<Placement>> ways;
    bool hasMore = false; ///< There may be ways that are not listed.
};

/// Without a `height`, takes the lowest that `pieces` can clear, or else the one that players would
/// try. The first of `pieces` is falling.
Clears clearsOf(const Stack& stack, Tetromino hold, bool mayHold, std::span<const Tetromino> pieces,
                std::optional<int> height, const std::function<bool()>& isCancelled,
                const Terms& terms = {});

/// The held piece, if there is one, and then the others.
Queue queueOf(Tetromino hold, std::span<const Tetromino> pieces);
/// Marks the moves of a solver's way that use a real hold, which starts with `hold` in it.
void markHolds(std::vector<Placement>& way, Tetromino hold);
} // namespace sf::perfect
