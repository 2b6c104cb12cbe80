#include "coach/modern/paced_play.h"

#include <utility>

namespace sf {
void PacedPlay::aim(const GameState& asked, std::optional<Placement> target)
{
    m_target = target;
    m_aimedAfter = asked.tally.locks;
    m_step = Step::Steer;
    m_route.clear();
}

Buttons PacedPlay::buttonsAfter(const GameState& state)
{
    if (std::exchange(m_locks, state.tally.locks) != state.tally.locks)
        m_due = state.frame + 3600 / state.setup.modern.coachSpeed;
    if (state.phase != Phase::Fall || needsTarget(state))
        return {};
    if (m_step == Step::Steer) {
        // The piece is steered at once and dropped later, so that gravity cannot cut off its way.
        findRoute(state);
        const auto drop = std::ranges::find_if(
            m_route, [](Buttons buttons) { return buttons.has(Button::Down | Button::HardDrop); });
        m_framesToFinish = static_cast<int>(m_route.end() - drop);
        m_route.erase(drop, m_route.end());
        m_step = Step::Wait;
    }
    const bool mustFinish = state.frame + m_framesToFinish >= m_due || state.modern.grounded;
    if (m_route.empty() && (m_step == Step::Finish || mustFinish)) {
        findRoute(state);
        m_step = Step::Finish;
    }
    if (m_route.empty())
        return {};
    const Buttons buttons = m_route.front();
    m_route.pop_front();
    return buttons;
}

void PacedPlay::findRoute(const GameState& state)
{
    if (!m_target) {
        m_route = {Buttons(), Button::HardDrop};
        return;
    }
    const Choices choices(state);
    const auto found = std::ranges::find_if(choices.placements(), [&](const Placement& place) {
        return place.piece.cells() == m_target->piece.cells() &&
               place.usesHold == (m_target->usesHold && !state.holdUsed);
    });
    if (found == choices.placements().end()) {
        m_aimedAfter = -1;
        return;
    }
    const std::vector<Buttons> frames = choices.buttonsFor(found - choices.placements().begin());
    m_route.assign(frames.begin(), frames.end());
}
} // namespace sf
