#pragma once

#include <cstdint>
#include <vector>

namespace sf {
/// Numbers distinct things 0, 1, 2... as they come, for a caller that keeps them in a vector. In
/// the searches it is several times as fast as `std::unordered_map`, which allocates for each
/// entry.
class HashIndex {
public:
    struct Found {
        std::uint32_t number;
        bool isNew;
    };

    /// `isSame(number)` says whether an earlier thing is the one that is looked for.
    template <typename IsSame>
    Found find(std::uint64_t hash, IsSame isSame)
    {
        if (2 * std::size_t{m_count} >= m_slots.size())
            grow();
        const auto tag = static_cast<std::uint32_t>(hash * 0x9e3779b97f4a7c15 >> 32) | 1U << 31;
        for (std::size_t place = tag;; ++place) {
            Slot& slot = m_slots[place & (m_slots.size() - 1)];
            if (slot.tag == 0) {
                slot = {tag, m_count};
                return {m_count++, true};
            }
            if (slot.tag == tag && isSame(slot.number))
                return {slot.number, false};
        }
    }

    void clear()
    {
        m_slots.assign(m_slots.size(), {});
        m_count = 0;
    }

private:
    struct Slot {
        std::uint32_t tag = 0; ///< 0 in an empty slot.
        std::uint32_t number = 0;
    };

    void grow()
    {
        std::vector<Slot> larger(m_slots.empty() ? 1024 : 2 * m_slots.size());
        for (const Slot slot : m_slots) {
            std::size_t place = slot.tag;
            while (slot.tag != 0 && larger[place & (larger.size() - 1)].tag != 0)
                ++place;
            if (slot.tag != 0)
                larger[place & (larger.size() - 1)] = slot;
        }
        m_slots = std::move(larger);
    }

    std::vector<Slot> m_slots;
    std::uint32_t m_count = 0;
};
} // namespace sf
