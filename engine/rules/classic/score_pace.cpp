#include "rules/classic/score_pace.h"

#include "rules/classic/cartridge.h"

namespace sf {
std::optional<std::int64_t> pointsAheadOfPace(const GameState& state)
{
    const Setup& setup = state.setup;
    if (setup.rules != Rules::Classic || setup.classic.type != GameType::A ||
        setup.classic.paceTarget == 0)
        return std::nullopt;
    // A line is worth its level plus one. A game that starts late is not charged for earlier lines.
    const int firstLines = state.lines - state.tally.rows;
    std::int64_t cleared = 0;
    std::int64_t all = 0;
    for (int lines = 1, level = setup.level; lines <= paceLines; ++lines) {
        if (!setup.drills.has(Drill::FixedLevel))
            level = cartridge::levelAt(lines, level);
        all += level + 1;
        cleared += lines > firstLines && lines <= state.lines ? level + 1 : 0;
    }
    return state.score - 1000 * cleared * setup.classic.paceTarget / all;
}
} // namespace sf
