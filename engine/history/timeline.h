#pragma once

#include "history/block.h"
#include "history/chunked_list.h"
#include "history/observation.h"
#include "rules/rules.h"

#include <memory>

namespace sf {
/// A change made by hand, applied after its frame has run.
struct Edit {
    enum class Kind : std::uint8_t {
        Position,
        Queue, ///< Only the pieces still to be dealt change, and the charge if it is given.
    };
    Frame frame = 0;
    Kind kind = Kind::Position;
    Position position;
    bool operator==(const Edit&) const = default;
};

/// All that the player did from one frame on. With the set-up, it is the whole game.
struct Log {
    Frame from = 0;
    std::vector<Buttons> buttons;
    std::vector<Edit> edits; ///< In frame order.
    bool operator==(const Log&) const = default;
};

/// A history that is made of buttons, and can be played on and changed. Every frame's state is a
/// few steps from a snapshot. Copies are cheap.
class Timeline final : public History {
public:
    explicit Timeline(const Setup& setup);
    /// All of an observed game. Once it is cut short by an edit, buttons can take over from there.
    explicit Timeline(std::shared_ptr<const Observation> past);

    /// What comes before `firstOwnFrame`, if the game began elsewhere; otherwise null.
    const std::shared_ptr<const Observation>& past() const { return m_past; }

    /// The frame after which there are buttons.
    Frame firstOwnFrame() const { return m_start; }

    /// Whether a frame was played elsewhere, and has not been taken over.
    bool isObserved(Frame frame) const { return m_past && (frame < m_start || !hasEdits()); }

    /// The timeline as it was before anything was played or edited here.
    Timeline untouched() const { return m_past ? Timeline(m_past) : Timeline(setup()); }

    Frame first() const override { return m_first; }

    const GameState& lastState() const override { return m_lastState; }

    /// The last frame that has buttons. It is after `last()` when an edit has ended the game early.
    Frame lastLogged() const { return last() + static_cast<Frame>(m_unplayed.size()); }

    GameState at(Frame frame) const override;

    Events advance(GameState& state) const override
    {
        return state.frame < m_start ? advanceInPast(state)
                                     : run(state, buttonsAt(state.frame + 1));
    }

    void forEachMark(Frame from, Frame to, const MarkVisitor& visit) const override;

    Buttons buttonsAt(Frame frame) const;
    Log logFrom(Frame from) const;

    bool hasEdits() const { return !m_edits.empty(); }

    /// The typed pieces that the frame after `frame` deals from.
    Script scriptAfter(Frame frame) const;
    /// The latest edit of a position that is not after `frame`.
    const Edit* positionEditFor(Frame frame) const;
    /// The last frame up to which both timelines are the same; `first() - 1` if there is none.
    Frame sharedUntil(const Timeline& other) const;
    /// As `sharedUntil`, but going on through the buttons that are logged after a game's end.
    Frame loggedAlikeUntil(const Timeline& other) const;

    std::size_t bytesUsed() const;

    /// Plays one more frame.
    Events append(Buttons buttons);
    /// Forgets everything after `frame`.
    void truncate(Frame frame);
    /// Replaces everything from `log.from` on, and recomputes it.
    void rewrite(const Log& log);

private:
    int blockIndex(Frame frame) const { return (frame - m_start) / Block::length; }

    const Block& block(int index) const
    {
        return index < std::ssize(m_full) ? *m_full[index] : m_tail;
    }

    Events advanceInPast(GameState& state) const;
    Events run(GameState& state, Buttons buttons) const;
    Events applyEdits(GameState& state) const;
    /// The index of the first edit after `frame`.
    std::size_t editAfter(Frame frame) const;
    void restart();

    std::shared_ptr<const Observation> m_past;
    Frame m_first;
    Frame m_start; ///< Of the first block.
    GameState m_lastState;
    std::vector<std::shared_ptr<const Block>> m_full;
    Block m_tail;
    ChunkedList<std::shared_ptr<const Edit>, 128> m_edits;
    ChunkedList<Buttons, 2048> m_unplayed;
};
} // namespace sf
