#pragma once

#include "core/flags.h"

namespace sf {
/// What a frame did. Events drive sound, statistics and the timeline's marks.
enum class Event : std::uint16_t {
    Moved = 1,
    Turned = 2,
    Locked = 4,
    Cleared = 8, ///< Rows were scored.
    LevelUp = 16,
    Spawned = 32, ///< The next piece's turn began. A swap with the hold is not one.
    Held = 64,
    Ended = 128,
    StackChanged = 256,
    Edited = 512,
    Gap = 1024, ///< An observed game was out of sight from this frame on.
};
using Events = Flags<Event>;

constexpr Events operator|(Event a, Event b)
{
    return Events(a) | b;
}
} // namespace sf
