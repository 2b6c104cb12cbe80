#pragma once

#include "coach/advice.h"

namespace sf {
/// Turns the coach's advice for the opponent of a match into moves, at the match's speed.
class RivalHands {
public:
    /// What to ask of the opponent's side, as `RuleSet::rivalOf` gives it.
    static Question questionFor(const Setup& match) { return {.skill = match.modern.rivalSkill}; }

    /// Forgets any plan, and starts the clock for a piece.
    void beginPiece(Frame frame);

    bool hasPlan() const { return !m_plan.empty(); }

    void take(const Advice& advice);
    /// For the frame after this one. Without a plan it waits.
    RivalMove nextMove(const GameState& match);

private:
    std::vector<RivalMove> m_plan;
    int m_done = 0;
    Frame m_began = 0;
};
} // namespace sf
