#pragma once

#include "coach/classic/tap_search.h"
#include "core/game_state.h"

namespace sf {
/// One thing that can be done with the falling piece.
struct Placement {
    Piece piece;
    bool usesHold = false;
    Spin spin = Spin::None; ///< Only in Modern.
    bool operator==(const Placement&) const = default;
};

/// All that can be done with the piece of a state in the `fall` phase, and the buttons for each.
class Choices {
public:
    explicit Choices(const GameState& state, int tapInterval = 2);

    const std::vector<Placement>& placements() const { return m_placements; }

    /// Each frame's buttons, from the next frame to the one on which the piece comes to rest.
    std::vector<Buttons> buttonsFor(std::size_t index) const;

private:
    void exploreByStepping();

    GameState m_state;
    Pace m_pace;
    std::vector<Placement> m_placements;
    std::vector<std::vector<Buttons>> m_buttons; ///< Known at once when found by stepping.
};
} // namespace sf
