#include "coach/classic/hand_states.h"

namespace sf {
namespace {
constexpr std::array<std::int8_t, 3> eitherWay{0, -1, 1};

Buttons buttonsOf(int side, int turn)
{
    return (side < 0   ? Button::Left
            : side > 0 ? Button::Right
                       : Buttons()) |
           (turn < 0   ? Button::B
            : turn > 0 ? Button::A
                       : Buttons());
}

struct DasGrip {
    static constexpr int charges = cartridge::ntsc.dasFull + 1;
    static constexpr int count = 3 * charges * Fingers::pressInterval * Fingers::turnInterval;

    int side = 0;
    int charge = 0;
    int pressWait = 0;
    int turnWait = 0;

    static DasGrip of(int grip)
    {
        return {eitherWay[grip % 3], grip / 3 % charges,
                grip / 3 / charges % Fingers::pressInterval,
                grip / 3 / charges / Fingers::pressInterval};
    }

    Fingers::Grip packed() const
    {
        const int way = side == 0 ? 0 : side < 0 ? 1 : 2;
        return static_cast<Fingers::Grip>(
            ((turnWait * Fingers::pressInterval + pressWait) * charges + charge) * 3 + way);
    }
};

/// Holding `side` for a frame. Nothing if the hand is not ready for that.
std::optional<Fingers::Motion> dasMotion(DasGrip from, int side, int turn,
                                         const cartridge::Timing& timing, bool quickTaps)
{
    const bool presses = side != 0 && side != from.side;
    if ((presses && from.pressWait > 0) || (turn != 0 && from.turnWait > 0))
        return std::nullopt;
    const bool repeats = side != 0 && !presses && from.charge + 1 >= timing.dasFull;
    DasGrip to{side, from.charge + 1, std::max(from.pressWait - 1, 0),
               turn != 0 ? Fingers::turnInterval - 1 : std::max(from.turnWait - 1, 0)};
    if (presses || (repeats && !quickTaps))
        to.pressWait = Fingers::pressInterval - 1;
    // Once the direction is let go, all that matters is whether there is a charge for the next
    // piece.
    if (side == 0)
        to.charge = from.charge >= timing.dasBack ? timing.dasBack : 0;
    else if (presses || repeats)
        to.charge = repeats ? timing.dasBack : 0;
    Fingers::Motion motion{buttonsOf(side, turn), 0, static_cast<std::int8_t>(turn), to.packed()};
    if (presses || repeats) {
        motion.shift = static_cast<std::int8_t>(side);
        to.charge = timing.dasFull;
        motion.nextIfBlocked = to.packed();
    }
    return motion;
}
} // namespace

Fingers Fingers::tapping(int presses, int frames)
{
    // A grip is the time until the next press, in which a frame is `presses` long, plus `presses`.
    Fingers fingers;
    fingers.m_presses = presses;
    for (int grip = 0; grip <= frames + presses; ++grip) {
        const int wait = grip - presses;
        std::vector<Motion>& motions = fingers.m_motions.emplace_back();
        motions.push_back({.next = static_cast<Grip>(wait > 0 ? wait : presses)});
        for (int way = 1; way < 9 && wait <= 0; ++way) {
            const std::int8_t shift = eitherWay[way % 3];
            const std::int8_t turn = eitherWay[way / 3];
            motions.push_back(
                {buttonsOf(shift, turn), shift, turn, static_cast<Grip>(wait + frames)});
        }
        std::ranges::stable_sort(motions, {}, [](const Motion& motion) {
            return std::abs(motion.shift) + std::abs(motion.turn);
        });
    }
    return fingers;
}

Fingers Fingers::holding(const cartridge::Timing& timing, bool quickTaps)
{
    Fingers fingers;
    fingers.m_timing = &timing;
    for (int grip = 0; grip < DasGrip::count; ++grip) {
        std::vector<Motion>& motions = fingers.m_motions.emplace_back();
        for (const int turn : eitherWay)
            for (const int side : eitherWay)
                if (const auto motion = dasMotion(DasGrip::of(grip), side, turn, timing, quickTaps))
                    motions.push_back(*motion);
    }
    return fingers;
}

Fingers::Grip Fingers::gripOf(Buttons held, int charge) const
{
    // A button that is down has to come up before it can be pressed.
    if (m_timing == nullptr)
        return static_cast<Grip>(held.empty() ? m_presses : 2 * m_presses);
    return DasGrip{held.has(Button::Right)  ? 1
                   : held.has(Button::Left) ? -1
                                            : 0,
                   std::min(charge, m_timing->dasFull),
                   held.has(Button::Left) && held.has(Button::Right) ? 1 : 0,
                   held.has(Button::A | Button::B) ? 1 : 0}
        .packed();
}

Buttons Fingers::directionOf(Grip grip) const
{
    return m_timing == nullptr ? Buttons() : buttonsOf(DasGrip::of(grip).side, 0);
}

int Fingers::chargeOf(Grip grip) const
{
    return m_timing == nullptr ? 0 : DasGrip::of(grip).charge;
}

bool Fingers::isCharged(Grip grip) const
{
    return m_timing == nullptr || chargeOf(grip) >= m_timing->dasBack;
}
} // namespace sf
