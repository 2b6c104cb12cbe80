#include "qt/keyboard_player.h"

#include <utility>

namespace sf {
namespace {
/// Whether the rules act on all of `later` after all of `earlier`.
bool actsAfter(PressOrder order, Buttons later, Buttons earlier)
{
    bool metLater = false;
    for (const Buttons group : order) {
        metLater = metLater || group.has(later);
        if (metLater && group.has(earlier))
            return false;
    }
    return true;
}
} // namespace

void KeyboardPlayer::setHeld(Buttons held)
{
    constexpr std::size_t maxWaiting = 32;
    if (const Buttons pressed = held.without(m_held);
        !pressed.empty() && m_waiting.size() < maxWaiting)
        m_waiting.push_back(pressed);
    m_held = held;
}

void KeyboardPlayer::waitOneFrame()
{
    const Buttons side = m_held & sideways;
    m_chargedFrames = std::exchange(m_chargedSide, side) == side ? m_chargedFrames + 1 : 1;
}

std::optional<Buttons> KeyboardPlayer::buttonsFor(const Timeline& game)
{
    const Traits traits = traitsOf(game.setup());
    const Buttons buttons = nextFrame(traits.pressOrder) & traits.buttons;
    const bool heldLongEnough = std::exchange(m_chargedFrames, 0) >= traits.dasFull &&
                                buttons.has(sideways) && (buttons & sideways) == m_chargedSide;
    // A position or a retry has a charge. An unedited Classic game must stay one that a pad could
    // play.
    const bool charges =
        heldLongEnough && (traits.precharges || (traits.keepsCharge && game.hasEdits()));
    return charges ? buttons | Button::Precharged : buttons;
}

Buttons KeyboardPlayer::nextFrame(PressOrder order)
{
    Buttons pressed;
    Buttons postponed;
    for (Buttons& press : m_waiting) {
        // A button has to be up for a frame before it can count as pressed again.
        Buttons ready = press.without(m_lastFrame | pressed | postponed);
        if (!order.empty() &&
            (ready != press || !postponed.empty() || !actsAfter(order, press, pressed)))
            ready = {};
        pressed |= ready;
        press = press.without(ready);
        postponed |= press;
    }
    std::erase(m_waiting, Buttons());
    return m_lastFrame = pressed | m_held.without(postponed);
}
} // namespace sf
