#pragma once

#include "history/game_change.h"

#include <deque>

namespace sf {
/// Changes with the same gesture, other than `None`, make one undo step: one drag, for example.
enum class Gesture : std::int32_t { None = -1 };

/// A game, and the frame of it that is on show.
struct Moment {
    Game game;
    Frame frame;
};

/// The steps that can be undone and redone in one game. The oldest are forgotten past the limits.
class UndoHistory {
public:
    static constexpr std::size_t maxSteps = 1000;
    static constexpr std::size_t maxBytes = 64 << 20;

    bool canUndo() const { return m_open || !m_undo.empty(); }

    bool canRedo() const { return !m_redo.empty(); }

    /// Call this before the game changes. The step takes in all that happens until the next one.
    void beginStep(const Moment& now, Gesture gesture = Gesture::None);
    /// Each gives the game on the other side of a step, and needs there to be one.
    Moment undo(const Moment& now);
    Moment redo(const Moment& now);
    std::size_t bytesUsed() const;

private:
    struct Step {
        GameChange change;
        Frame frame;
    };

    void closeStep(const Moment& now);
    static Moment cross(std::deque<Step>& from, std::deque<Step>& to, const Moment& now);

    std::deque<Step> m_undo;
    std::deque<Step> m_redo;
    /// The newest step is still growing, so it is kept as the whole game from before it.
    std::optional<Moment> m_open;
    Gesture m_gesture = Gesture::None;
};
} // namespace sf
