#pragma once

#include "history/block.h"
#include "history/chunked_list.h"
#include "history/observation.h"
#include "rules/rules.h"

#include <memory>

namespace sf {
/// Who attacks a player who takes over in an imported match.
enum class Opposition : std::uint8_t { None, Recorded, Coach };

/// How play goes on from an imported game. It keeps its own rules and kicks.
struct TakeOver {
    std::optional<Setup> player; ///< Gives the handling, and the coach's skill.
    Opposition opposition = Opposition::Recorded;
};

/// A change made by hand, applied after its frame has run.
struct Edit {
    enum class Kind : std::uint8_t {
        Position,
        Queue, ///< Only the pieces still to be dealt change, and the charge if it is given.
    };
    Frame frame = 0;
    Kind kind = Kind::Position;
    Position position;
    // These count only in the edit that takes over from an imported game.
    std::optional<Setup> setup; ///< From here on.
    Opposition opposition = Opposition::None;
    bool operator==(const Edit&) const = default;
};

/// All that the player did from one frame on. With the set-up, it is the whole game.
struct Log {
    Frame from = 0;
    std::vector<Buttons> buttons;
    std::vector<Edit> edits;       ///< In frame order.
    std::vector<Buttons> opponent; ///< In a match, the other side's buttons on the same frames.
    bool operator==(const Log&) const = default;
};

/// A history that is made of buttons, and can be played on and changed. Every frame's state is a
/// few steps from a snapshot. Copies are cheap.
///
/// A match is two timelines. Each is an ordinary game that also remembers which attacks reached it,
/// so either can be shown or reviewed without the other.
class Timeline final : public History {
public:
    /// If the set-up is a match, the opponent gets the usual game for it.
    explicit Timeline(const Setup& setup)
        : Timeline(setup, ruleSetOf(setup.rules).opponentOf(setup))
    {}

    Timeline(const Setup& setup, const std::optional<Setup>& opponent);
    /// All of an observed game. Once it is cut short by an edit, buttons can take over from there.
    explicit Timeline(std::shared_ptr<const Observation> past);

    /// What comes before `firstOwnFrame`, if the game began elsewhere; otherwise null.
    const std::shared_ptr<const Observation>& past() const { return m_past; }

    /// The frame after which there are buttons.
    Frame firstOwnFrame() const { return m_start; }

    /// Whether a frame was played elsewhere, and has not been taken over.
    bool isObserved(Frame frame) const { return m_past && (frame < m_start || !hasEdits()); }

    /// The timeline as it was before anything was played or edited here.
    Timeline untouched() const;

    /// The other side's game in a match; otherwise null.
    const Timeline* opponent() const { return m_opponent.empty() ? nullptr : m_opponent.data(); }

    /// Whether the other side is played here, frame by frame with this one.
    bool hasLiveOpponent() const
    {
        return !m_opponent.empty() && (!opponent()->m_past || opponent()->hasEdits());
    }

    /// The same match as the opponent saw it. Nothing if this side's game has been edited.
    std::optional<Timeline> otherSide() const;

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

    /// Plays one more frame, on both sides of a match.
    Events append(Buttons buttons, Buttons opponentButtons = {});
    /// Forgets everything after `frame`.
    void truncate(Frame frame);
    /// Replaces everything from `log.from` on, and recomputes it.
    void rewrite(const Log& log);

private:
    /// What the other side of a match did to this one on a frame.
    struct Arrival {
        Frame frame;
        Volley attacks;
        bool opponentLost;
    };

    /// Notes what the other side's latest frame, which had these events, does to this one.
    void hear(const GameState& other, Events events);
    const Arrival* arrivalOn(Frame frame) const;
    Events runOwn(GameState& state, Buttons buttons) const;
    /// Takes in the rest of what arrived on the state's frame, after its own move.
    Events finishFrame(GameState& state) const;
    void record(Buttons buttons, Events events);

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
    /// Puts an imported match's other side as it was, or hands it to the coach.
    void restartOpponent();

    std::shared_ptr<const Observation> m_past;
    Frame m_first;
    Frame m_start; ///< Of the first block.
    GameState m_lastState;
    std::vector<std::shared_ptr<const Block>> m_full;
    Block m_tail;
    ChunkedList<std::shared_ptr<const Edit>, 128> m_edits;
    ChunkedList<Buttons, 2048> m_unplayed;
    ChunkedList<Arrival, 128> m_arrivals;
    std::vector<Timeline> m_opponent; ///< One or none. `std::optional` cannot hold its own type.
};
} // namespace sf
