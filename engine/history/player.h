#pragma once

#include "history/timeline.h"

namespace sf {
/// Whoever presses the buttons of one game: a person, the coach, a recording or a bot.
class Player {
public:
    /// Play is about to begin, or to go on from another frame, so earlier plans no longer hold.
    virtual void sitDown() {}

    /// The buttons for the frame after the game's last. With none to give yet, the game waits.
    virtual std::optional<Buttons> buttonsFor(const Timeline& game) = 0;

protected:
    ~Player() = default;
};

/// Presses recorded buttons, and has none once they have run out.
class RecordedPlayer final : public Player {
public:
    RecordedPlayer() = default;

    /// The first of `frames` is for the frame after `start`.
    RecordedPlayer(Frame start, std::vector<Buttons> frames)
        : m_start(start), m_frames(std::move(frames))
    {}

    std::optional<Buttons> buttonsFor(const Timeline& game) override
    {
        const Frame index = game.last() - m_start;
        return index >= 0 && index < std::ssize(m_frames) ? std::optional(m_frames[index])
                                                          : std::nullopt;
    }

private:
    Frame m_start = 0;
    std::vector<Buttons> m_frames;
};
} // namespace sf
