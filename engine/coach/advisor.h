#pragma once

#include "coach/advice.h"

namespace sf {
/// A placement that is being considered.
struct Candidate {
    Placement placement;
    std::optional<std::size_t> choice; ///< None for a played placement that was out of reach.
    Tetromino following;               ///< `None` if it cannot be seen.
    bool isPlayed = false;
    double value = 0;
    float handicap = 0; ///< What it costs beyond the board that it leaves.
    bool isTight = false;
    int depth = 0; ///< How many pieces further its value looks.
};

/// Marks the candidate that was played, or adds it if it was out of reach.
void addPlayed(std::vector<Candidate>& candidates, const Placement& played, Tetromino following);
/// The advice that ranked candidates make. `buttonsFor` is given a candidate's `choice`.
Advice adviceFrom(std::span<const Candidate> candidates, const Question& question,
                  const std::function<std::vector<Buttons>(std::size_t)>& buttonsFor);

/// The frames between two shifts of a hand. A place is said to be out of reach only if it is so at
/// the shortest gap, and in reach only if it is so at the longest.
struct TapGaps {
    int shortest = 2;
    int longest = 2;
};

/// The coach's knowledge of one rule set: how it searches, and what its values measure.
class Advisor {
public:
    virtual ~Advisor() = default;

    virtual ValueUnit unit() const = 0;
    /// For the piece of a steerable state.
    virtual Advice advise(const GameState& state, const Question& question) const = 0;
    /// How the coach would place `pieces` after a move. It sees each only when a player would.
    virtual std::vector<Placement> lineAfter(const GameState& state, const Placement& move,
                                             Script pieces) const;
    /// The chance, from 0 to 1, that the coach would soon top out after a move.
    virtual double riskAfter(const GameState& state, const Placement& move) const;

    virtual TapGaps tapGaps(const Setup& /*setup*/) const { return {}; }
};
} // namespace sf
