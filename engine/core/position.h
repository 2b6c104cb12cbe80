#pragma once

#include "core/memory.h"

#include <vector>

namespace sf {
inline constexpr int maxQueue = 100'000;
inline constexpr int maxCombo = 255;
inline constexpr int maxLines = 9'999'999;
inline constexpr std::int64_t maxScore = 999'999'999'999;

/// A moment as a player describes it, with the piece still to be spawned.
struct Position {
    Memory board;
    Tetromino current = Tetromino::None; ///< With none, the queue or the randomiser gives it.
    Tetromino hold = Tetromino::None;
    std::vector<Tetromino> queue;
    int level = 0;
    int lines = 0;
    std::int64_t score = 0;
    std::optional<int> das; ///< Classic's DAS charge. With none, the game's own charge stays.
    int wait = 0;           ///< Frames for which a Classic piece hangs before it starts to fall.

    // Modern's streaks. Where a position does not state one, the game's own stays.
    bool backToBack = false;
    int combo = 0; ///< Locks in a row that cleared something.

    /// How many pieces after the current one have been typed.
    std::ptrdiff_t knownPreviews() const
    {
        return std::max<std::ptrdiff_t>(std::ssize(queue) - (current == Tetromino::None ? 1 : 0),
                                        0);
    }

    bool operator==(const Position&) const = default;
};
} // namespace sf
