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
    /// Of the memory, only the part from the first filled cell to the last is kept.
    struct Snapshot {
        PlayVariables variables;
        std::uint32_t cellsAt;
        std::uint16_t firstCell;
        std::uint16_t cellCount;
    };

    Setup m_setup;
    std::vector<Buttons> m_buttons;
    std::vector<Mark> m_marks;
    std::vector<Snapshot> m_snapshots;
    std::vector<Cell> m_cells;
    std::vector<Rival> m_rivals; ///< In a match, one for each snapshot.
};
} // namespace sf
