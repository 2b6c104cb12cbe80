#pragma once

#include "rules/modern/garbage.h"
#include "rules/rules.h"

/// How near a game is to topping out.
namespace sf {
/// Whether the player should be warned. Walls are no stack, and an invisible one is not given away.
inline bool isNearTheTop(const GameState& state)
{
    constexpr int dangerousRoom = 5;
    const Traits traits = traitsOf(state.setup);
    const int room = traits.board.rows - traits.hiddenRows - garbage::heightOnceRisen(state);
    return room < dangerousRoom && state.setup.classic.walls == 0 &&
           !state.setup.drills.has(Drill::Invisible);
}

/// Whether the stack, with the garbage that is waiting, fills at most half of the board.
inline bool isAtSafeHeight(const GameState& state)
{
    const Traits traits = traitsOf(state.setup);
    return 2 * garbage::heightOnceRisen(state) <= traits.board.rows - traits.hiddenRows;
}
} // namespace sf
