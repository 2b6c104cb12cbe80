#include "coach/choices.h"

#include "rules/modern/scoring.h"
#include "rules/rules.h"

#include <deque>
#include <map>
#include <set>
#include <tuple>

namespace sf {
namespace {
Pace paceOf(const GameState& state, int tapInterval)
{
    const RuleSet& rules = ruleSetOf(state.setup.rules);
    // A button that is down has to come up before it can be pressed.
    return {rules.framesPerRow(state.setup, state.level), tapInterval,
            rules.framesBeforeFall(state), state.held.empty() ? 0 : 1};
}

/// A state that some buttons lead to.
struct Trail {
    GameState state;
    std::vector<Buttons> buttons;

    bool falling() const { return state.phase == Phase::Fall; }

    void hold(Buttons held)
    {
        if (!falling())
            return;
        step(state, held);
        buttons.push_back(held);
    }

    void tap(Button button)
    {
        hold(button);
        hold({});
    }

    Spin spinWhenDropped() const
    {
        if (!falling())
            return spinOfLock(state);
        return state.memory.fits(state.piece.moved(0, 1)) ? Spin::None : spinOf(state);
    }

    void dropSoftly()
    {
        while (falling() && state.memory.fits(state.piece.moved(0, 1)))
            hold(Button::Down);
    }
};
} // namespace

Choices::Choices(const GameState& state, int tapInterval)
    : m_state(state), m_pace(paceOf(state, tapInterval))
{
    if (state.piece.hasKicks()) {
        exploreByStepping();
        return;
    }
    std::vector<Piece> pieces;
    findTapPlacements(BitBoard(state.memory), state.piece, m_pace, pieces);
    for (const Piece piece : pieces)
        m_placements.push_back({piece});
}

std::vector<Buttons> Choices::buttonsFor(std::size_t index) const
{
    if (!m_buttons.empty())
        return m_buttons[index];
    const Piece target = m_placements[index].piece;
    std::vector<Buttons> frames = tapsTo(BitBoard(m_state.memory), m_state.piece, m_pace, target);
    if (traitsOf(m_state.setup).buttons.has(Button::HardDrop)) {
        // After the last press the piece only falls, so it may as well drop.
        const auto lastPress = std::find_if(frames.rbegin(), frames.rend(),
                                            [](Buttons held) { return !held.empty(); });
        const std::size_t dropFrame = frames.rend() - lastPress + m_pace.tapInterval - 1;
        if (dropFrame < frames.size()) {
            frames.resize(dropFrame);
            frames.emplace_back(Button::HardDrop);
        }
    }
    return frames;
}

// Under Modern's gravity and lock delay, only the rules themselves can say what is in reach.
void Choices::exploreByStepping()
{
    std::deque<Trail> open{{m_state, {}}};
    if (!m_state.held.empty())
        open.front().hold({});
    std::set<std::tuple<bool, int, int, int>> visited;
    std::map<std::pair<bool, Shape>, std::size_t> locked;
    for (; !open.empty(); open.pop_front()) {
        const Trail& trail = open.front();
        const Piece piece = trail.state.piece;
        const bool usesHold = std::ranges::count(trail.buttons, Buttons(Button::Hold)) > 0;
        const Piece landed = trail.falling() ? trail.state.memory.dropped(piece) : piece;
        // Where other games end, a sandbox empties its board and goes on.
        const bool blockedOut =
            trail.state.tally.locks == m_state.tally.locks &&
            (!trail.falling() || trail.state.modern.wipes != m_state.modern.wipes);
        if (blockedOut)
            continue;
        const Spin spin = trail.spinWhenDropped();
        const auto [entry, isNew] =
            locked.try_emplace({usesHold, landed.cells()}, m_placements.size());
        m_placements.resize(locked.size());
        m_buttons.resize(locked.size());
        if (const std::size_t index = entry->second; isNew || spin > m_placements[index].spin) {
            m_placements[index] = {landed, usesHold, spin};
            m_buttons[index] = trail.buttons;
            if (trail.falling())
                m_buttons[index].emplace_back(Button::HardDrop);
        }
        if (!trail.falling() ||
            !visited
                 .emplace(usesHold, piece.turn, piece.x, piece.y == landed.y ? piece.y : -landed.y)
                 .second)
            continue;
        if (!trail.state.holdUsed && trail.buttons.size() <= 1)
            open.emplace_back(trail).tap(Button::Hold);
        // Rules without half turns ignore that button.
        for (const Button button :
             {Button::Left, Button::Right, Button::A, Button::B, Button::HalfTurn})
            open.emplace_back(trail).tap(button);
        if (piece != landed)
            open.emplace_back(trail).dropSoftly();
    }
}
} // namespace sf
