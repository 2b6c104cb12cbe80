#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace sf {
/// A list that grows and shrinks at its end, and whose copies share all but their last few items.
template <typename Item, std::size_t ChunkSize>
class ChunkedList {
public:
    std::size_t size() const { return m_full.size() * ChunkSize + m_tail.size(); }

    bool empty() const { return m_tail.empty() && m_full.empty(); }

    const Item& operator[](std::size_t index) const
    {
        const std::size_t chunk = index / ChunkSize;
        return (chunk < m_full.size() ? *m_full[chunk] : m_tail)[index % ChunkSize];
    }

    void append(Item item)
    {
        m_tail.push_back(std::move(item));
        if (m_tail.size() < ChunkSize)
            return;
        m_full.push_back(std::make_shared<const Chunk>(std::move(m_tail)));
        m_tail = {};
    }

    /// Keeps at most the first `count` items.
    void truncate(std::size_t count)
    {
        if (count >= size())
            return;
        if (const std::size_t chunk = count / ChunkSize; chunk < m_full.size()) {
            m_tail = *m_full[chunk];
            m_full.resize(chunk);
        }
        m_tail.resize(count % ChunkSize);
        m_tail.shrink_to_fit();
    }

    /// How many items at the start of both lists are `equal`. Shared chunks are not looked into.
    template <typename Equal = std::equal_to<>>
    std::size_t commonStart(const ChunkedList& other, Equal equal = {}) const
    {
        std::size_t count =
            ChunkSize * (std::ranges::mismatch(m_full, other.m_full).in1 - m_full.begin());
        while (count < std::min(size(), other.size()) && equal((*this)[count], other[count]))
            ++count;
        return count;
    }

private:
    using Chunk = std::vector<Item>;

    std::vector<std::shared_ptr<const Chunk>> m_full;
    Chunk m_tail;
};
} // namespace sf
