#include "history/history.h"

namespace sf {
namespace {
/// Searches go a stretch of frames at a time, since what is sought is mostly near.
constexpr Frame searchStretch = 256;
} // namespace

std::optional<Frame> History::nextFrameWith(Events events, Frame frame) const
{
    std::optional<Frame> found;
    for (Frame from = std::clamp(frame, first() - 1, last()) + 1; !found && from <= last();
         from += searchStretch)
        forEachMark(from, from + searchStretch - 1, [&](const Mark& mark) {
            if (!found && mark.events.has(events))
                found = mark.frame;
        });
    return found;
}

std::optional<Frame> History::previousFrameWith(Events events, Frame frame) const
{
    std::optional<Frame> found;
    for (Frame to = std::clamp(frame, first(), last() + 1) - 1; !found && to >= first();
         to -= searchStretch)
        forEachMark(to - searchStretch + 1, to, [&](const Mark& mark) {
            if (mark.events.has(events))
                found = mark.frame;
        });
    return found;
}
} // namespace sf
