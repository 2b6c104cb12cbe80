#pragma once

#include "rules/modern/garbage.h"
#include "rules/rules.h"

/// How a game stands, where the window shows that.
namespace sf {
/// Whether the player should be warned. Walls are no stack, and an invisible one is not given away.
inline bool isNearTheTop(const GameState& state)
{
    constexpr int dangerousRoom = 5;
    const Traits traits = traitsOf(state.setup);
    const int room = traits.board.rows - traits.hiddenRows - state.tally.stack.height -
                     garbage::total(state.garbage);
    return room < dangerousRoom && state.setup.classic.walls == 0 &&
           !state.setup.drills.has(Drill::Invisible);
}

} // namespace sf
