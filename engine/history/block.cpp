#include "history/block.h"

namespace sf {
void Block::add(const GameState& state, Buttons buttons, Events events)
{
    if (m_buttons.empty() || events.has(Event::Locked | Event::Edited)) {
        const auto bytes = state.memory.bytes();
        const auto first = bytes.begin() + state.memory.indexOf({0, state.memory.topRow()});
        auto end = bytes.end();
        while (end != first && *(end - 1) == emptyCell)
            --end;
        m_snapshots.push_back({state, static_cast<std::uint32_t>(m_cells.size()),
                               static_cast<std::uint16_t>(first - bytes.begin()),
                               static_cast<std::uint16_t>(end - first)});
        m_cells.insert(m_cells.end(), first, end);
        m_setup = state.setup;
        if (state.rival.isPresent)
            m_rivals.push_back(state.rival);
    }
    if (events.has(Event::Spawned | Event::Locked | Event::Cleared | Event::Edited | Event::Gap))
        m_marks.push_back({state.frame, events, static_cast<std::uint8_t>(state.tally.stack.height),
                           state.cleared});
    m_buttons.push_back(buttons);
}

void Block::truncate(Frame last)
{
    m_buttons.resize(last - m_snapshots.front().variables.frame + 1);
    std::erase_if(m_marks, [&](const Mark& mark) { return mark.frame > last; });
    std::erase_if(m_snapshots,
                  [&](const Snapshot& snapshot) { return snapshot.variables.frame > last; });
    m_rivals.resize(std::min(m_rivals.size(), m_snapshots.size()));
    m_cells.resize(m_snapshots.back().cellsAt + m_snapshots.back().cellCount);
}

GameState Block::snapshotFor(Frame frame, BoardSize size) const
{
    auto snapshot = m_snapshots.rbegin();
    while (snapshot->variables.frame > frame)
        ++snapshot;
    GameState state{{snapshot->variables, m_setup}, Memory(size)};
    if (!m_rivals.empty())
        state.rival = m_rivals[m_snapshots.rend() - snapshot - 1];
    std::copy_n(m_cells.begin() + snapshot->cellsAt, snapshot->cellCount,
                state.memory.bytes().begin() + snapshot->firstCell);
    return state;
}

std::size_t Block::bytesUsed() const
{
    return sizeof(Block) + m_buttons.capacity() * sizeof(Buttons) +
           m_marks.capacity() * sizeof(Mark) + m_snapshots.capacity() * sizeof(Snapshot) +
           m_cells.capacity() + m_rivals.capacity() * sizeof(Rival);
}
} // namespace sf
