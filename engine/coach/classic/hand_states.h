#pragma once

#include "rules/classic/cartridge.h"

#include <span>
#include <vector>

namespace sf {
/// What a hand can do on each frame, as a table. A `Grip` is all that it carries from one frame to
/// the next: how long until it can press again and, with DAS, what it holds and the charge.
class Fingers {
public:
    using Grip = std::int16_t;
    static constexpr Grip none = -1;
    /// With DAS, the fewest frames between two presses of a direction, and between two turns.
    static constexpr int pressInterval = 8;
    static constexpr int turnInterval = 6;

    struct Motion {
        Buttons buttons;
        std::int8_t shift = 0; ///< -1 is left.
        std::int8_t turn = 0;  ///< 1 is clockwise.
        Grip next = 0;
        Grip nextIfBlocked = none; ///< Pushing against something is of use only with DAS.
    };

    /// `presses` in every `frames` frames. Where that is no whole number apart, the gaps alternate.
    static Fingers tapping(int presses, int frames);
    static Fingers holding(const cartridge::Timing& timing, bool quickTaps);

    int size() const { return static_cast<int>(m_motions.size()); }

    /// Those that do least come first.
    std::span<const Motion> motionsFrom(Grip grip) const { return m_motions[grip]; }

    /// The grip of a rested hand that has these buttons down.
    Grip gripOf(Buttons held, int charge) const;
    Buttons directionOf(Grip grip) const;
    int chargeOf(Grip grip) const;
    /// Whether the next piece could be moved without charging anew. Taps always can.
    bool isCharged(Grip grip) const;

private:
    std::vector<std::vector<Motion>> m_motions;
    int m_presses = 0;                           ///< For taps.
    const cartridge::Timing* m_timing = nullptr; ///< For DAS.
};
} // namespace sf
