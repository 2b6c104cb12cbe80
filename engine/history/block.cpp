#include "history/block.h"

#include <cstring>

namespace sf {
namespace {
using Word = std::uint32_t;
using Words = std::array<Word, sizeof(PlayVariables) / sizeof(Word)>;
static_assert(Words().size() <= 64);
} // namespace

void Block::add(const GameState& state, Buttons buttons, Events events)
{
    if (m_buttons.empty() || events.has(Event::Locked | Event::Edited))
        addSnapshot(state);
    if (events.has(Event::Spawned | Event::Locked | Event::Cleared | Event::Edited | Event::Gap))
        m_marks.push_back({state.frame, events, static_cast<std::uint8_t>(state.tally.stack.height),
                           state.cleared});
    m_buttons.push_back(buttons);
}

[[gnu::noinline]] void Block::addSnapshot(const GameState& state)
{
    const auto cells = state.memory.bytes();
    const auto first = cells.begin() + state.memory.indexOf({0, state.memory.topRow()});
    auto end = cells.end();
    while (end != first && *(end - 1) == emptyCell)
        --end;
    Words words{};
    std::memcpy(words.data(), static_cast<const PlayVariables*>(&state), sizeof words);
    std::uint64_t wordsKept = 0;
    std::size_t count = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Word word = words[index];
        words[count] = word;
        count += word != 0 ? 1 : 0;
        wordsKept |= std::uint64_t{word != 0 ? 1U : 0U} << index;
    }
    const std::size_t start = m_bytes.size();
    m_snapshots.push_back({wordsKept, state.frame, static_cast<std::uint32_t>(start),
                           static_cast<std::uint16_t>(first - cells.begin()),
                           static_cast<std::uint16_t>(end - first)});
    m_bytes.resize(start + count * sizeof(Word) + (end - first));
    std::memcpy(&m_bytes[start], words.data(), count * sizeof(Word));
    std::copy(first, end, m_bytes.end() - (end - first));
    m_setup = state.setup;
    if (state.garbage != Garbage() || !m_garbage.empty()) {
        m_garbage.resize(m_snapshots.size());
        m_garbage.back() = state.garbage;
    }
}

void Block::truncate(Frame last)
{
    m_buttons.resize(last - m_snapshots.front().frame + 1);
    std::erase_if(m_marks, [&](const Mark& mark) { return mark.frame > last; });
    for (; m_snapshots.back().frame > last; m_snapshots.pop_back())
        m_bytes.resize(m_snapshots.back().bytesAt);
    m_garbage.resize(std::min(m_garbage.size(), m_snapshots.size()));
}

GameState Block::snapshotFor(Frame frame, BoardSize size) const
{
    auto snapshot = m_snapshots.rbegin();
    while (snapshot->frame > frame)
        ++snapshot;
    const std::uint8_t* next = &m_bytes[snapshot->bytesAt];
    Words words{};
    for (std::uint64_t kept = snapshot->wordsKept; kept != 0;
         kept &= kept - 1, next += sizeof(Word))
        std::memcpy(&words[std::countr_zero(kept)], next, sizeof(Word));
    GameState state{{std::bit_cast<PlayVariables>(words), m_setup}, Memory(size)};
    std::copy_n(next, snapshot->cellCount, state.memory.bytes().begin() + snapshot->firstCell);
    if (!m_garbage.empty())
        state.garbage = m_garbage[m_snapshots.rend() - snapshot - 1];
    return state;
}

std::size_t Block::bytesUsed() const
{
    return sizeof(Block) + m_buttons.capacity() * sizeof(Buttons) +
           m_marks.capacity() * sizeof(Mark) + m_snapshots.capacity() * sizeof(Snapshot) +
           m_bytes.capacity() + m_garbage.capacity() * sizeof(Garbage);
}
} // namespace sf
