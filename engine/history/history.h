#pragma once

#include "core/game_state.h"

#include <functional>

namespace sf {
/// A frame on which something happened that the history bar draws or a key jumps to.
struct Mark {
    Frame frame;
    Events events;
    std::uint8_t height;
    std::uint8_t cleared;
};

/// The frames of one line of play, to be read and not changed. Whoever only looks at a game takes
/// this, and so does not depend on how its frames came about.
class History {
public:
    using MarkVisitor = std::function<void(const Mark&)>;

    virtual Frame first() const = 0;
    virtual const GameState& lastState() const = 0;
    /// Frames outside the history give its nearer end.
    virtual GameState at(Frame frame) const = 0;
    /// Takes a state of this history, before its last, on by one frame.
    virtual Events advance(GameState& state) const = 0;
    /// Calls `visit` for the marks from frame `from` to frame `to`.
    virtual void forEachMark(Frame from, Frame to, const MarkVisitor& visit) const = 0;

    const Setup& setup() const { return lastState().setup; }

    Frame last() const { return lastState().frame; }

    /// The first frame after `frame` with one of the events.
    std::optional<Frame> nextFrameWith(Events events, Frame frame) const;
    std::optional<Frame> previousFrameWith(Events events, Frame frame) const;

protected:
    History() = default;
    History(const History&) = default;
    History& operator=(const History&) = default;
    ~History() = default;
};
} // namespace sf
