#pragma once

#include "history/history.h"

#include <vector>

namespace sf {
/// A stretch of a timeline, starting with a snapshot. Full blocks never change, so branches,
/// undo steps and background saves all share them.
class Block {
public:
    static constexpr int length = 256;

    /// Records the frame that led to `state`.
    void add(const GameState& state, Buttons buttons, Events events);
    /// Forgets the frames after `last`, which is in this block.
    void truncate(Frame last);
    /// The latest snapshot that is not after `frame`.
    GameState snapshotFor(Frame frame, BoardSize size) const;

    std::span<const Buttons> buttons() const { return m_buttons; }

    std::span<const Mark> marks() const { return m_marks; }

    std::size_t bytesUsed() const;

private:
    /// Its bytes are the words of the variables that are not zero, as those of other rules are, and
    /// then the memory from the first filled cell to the last.
    struct Snapshot {
        std::uint64_t wordsKept; ///< A bit for each.
        Frame frame;
        std::uint32_t bytesAt;
        std::uint16_t firstCell;
        std::uint16_t cellCount;
    };

    void addSnapshot(const GameState& state);

    Setup m_setup;
    std::vector<Buttons> m_buttons;
    std::vector<Mark> m_marks;
    std::vector<Snapshot> m_snapshots;
    std::vector<std::uint8_t> m_bytes;
    std::vector<Garbage> m_garbage; ///< For each snapshot, unless the game has had none so far.
};
} // namespace sf
