#include "coaching/sparring_partner.h"

namespace sf {
SparringPartner::SparringPartner(GameEngine& engine, CoachService& coach) : m_coach(coach)
{
    engine.setOpponent([this](const GameState& state) { return moveAfter(state); });
    connect(&engine, &GameEngine::gameChanged, this, [this] { m_expected.reset(); });
}

RivalMove SparringPartner::moveAfter(const GameState& state)
{
    if (std::exchange(m_expected, state.frame + 1) != state.frame) {
        m_hands.beginPiece(state.frame);
        m_thinking = false;
    }
    if (!m_hands.hasPlan() && !std::exchange(m_thinking, true))
        m_coach.advise(CoachService::Job::Rival,
                       ruleSetOf(state.setup.rules).rivalOf(state).value_or(state),
                       RivalHands::questionFor(state.setup), this, [this](const Advice& advice) {
                           m_hands.take(advice);
                           m_thinking = false;
                       });
    return m_hands.nextMove(state);
}
} // namespace sf
