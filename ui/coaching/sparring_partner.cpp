#include "coaching/sparring_partner.h"

namespace sf {
SparringPartner::SparringPartner(Session& session, CoachService& coach) : m_task(coach, nullptr)
{
    session.transport().setOpponent(*this);
}

void SparringPartner::sitDown()
{
    m_task.cancel();
    m_hands = {};
    m_thinking = false;
}

std::optional<Buttons> SparringPartner::buttonsFor(const Timeline& game)
{
    const GameState& state = game.lastState();
    if (m_hands.needsTarget(state) && !std::exchange(m_thinking, true))
        m_task.advise(state, {.skill = state.setup.modern.coachSkill},
                      [this, state](const Advice& advice) {
                          m_hands.aim(state, advice.choice());
                          m_thinking = false;
                      });
    return m_hands.buttonsAfter(state);
}
} // namespace sf
