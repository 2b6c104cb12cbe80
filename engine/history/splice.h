#pragma once

#include "core/setup.h"

#include <algorithm>
#include <vector>

namespace sf {
/// What turns one list into another: keep its start and its end, and replace the middle. Items
/// that have a `frame` may all move by the same number of frames in the end that is kept.
template <typename Item>
class Splice {
public:
    Splice(const std::vector<Item>& from, const std::vector<Item>& to)
        : m_start(std::ranges::mismatch(from, to).in1 - from.begin())
    {
        const std::ptrdiff_t rest = std::min(std::ssize(from), std::ssize(to)) - m_start;
        if constexpr (hasFrame)
            m_shift = rest > 0 ? to.back().frame - from.back().frame : 0;
        while (m_end < rest && shifted(from.rbegin()[m_end]) == to.rbegin()[m_end])
            ++m_end;
        m_middle.assign(to.begin() + m_start, to.end() - m_end);
    }

    std::vector<Item> appliedTo(const std::vector<Item>& from) const
    {
        std::vector<Item> to(from.begin(), from.begin() + m_start);
        to.insert(to.end(), m_middle.begin(), m_middle.end());
        std::transform(from.end() - m_end, from.end(), std::back_inserter(to),
                       [this](const Item& item) { return shifted(item); });
        return to;
    }

    /// The items that it holds itself.
    const std::vector<Item>& middle() const { return m_middle; }

private:
    static constexpr bool hasFrame = requires(Item item) { item.frame; };

    Item shifted(Item item) const
    {
        if constexpr (hasFrame)
            item.frame += m_shift;
        return item;
    }

    std::ptrdiff_t m_start;
    std::ptrdiff_t m_end = 0;
    Frame m_shift = 0;
    std::vector<Item> m_middle;
};
} // namespace sf
