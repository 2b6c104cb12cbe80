#pragma once

#include "core/random.h"
#include "core/tetromino.h"

#include <bit>
#include <string>
#include <vector>

namespace sf {
/// Up to `longest` pieces in a word, three bits each, with the first lowest.
class Queue {
public:
    static constexpr int longest = 21;

    constexpr int size() const { return (static_cast<int>(std::bit_width(m_bits)) + 2) / 3; }

    /// `None` past the end.
    constexpr Tetromino operator[](int index) const
    {
        return static_cast<Tetromino>(((m_bits >> 3 * index) - 1) & 7);
    }

    /// With `other` after it, cut to `limit` pieces.
    constexpr Queue followedBy(Queue other, int limit = longest) const
    {
        return Queue((m_bits | other.m_bits << 3 * size()) & ((std::uint64_t{1} << 3 * limit) - 1));
    }

    constexpr Queue followedBy(Tetromino type) const
    {
        return followedBy(Queue(indexOf(type) + 1));
    }

    /// Without its first piece, or its second.
    constexpr Queue without(int index) const
    {
        return Queue(index == 0 ? m_bits >> 3 : (m_bits >> 6 << 3) | (m_bits & 7));
    }

    /// With the hold, the order of the first two pieces makes no difference. This fixes one.
    constexpr Queue normalised() const
    {
        const std::uint64_t first = m_bits & 7;
        const std::uint64_t second = m_bits >> 3 & 7;
        return second > first ? Queue(m_bits >> 6 << 6 | first << 3 | second) : *this;
    }

    std::string letters() const
    {
        std::string text;
        for (int index = 0; index < size(); ++index)
            text += letterOf((*this)[index]);
        return text;
    }

    constexpr std::uint64_t bits() const { return m_bits; }

    constexpr Queue() = default;
    constexpr auto operator<=>(const Queue&) const = default;

private:
    constexpr explicit Queue(std::uint64_t bits) : m_bits(bits) {}

    std::uint64_t m_bits = 0;
};

/// A set of queues, written as docs/coach.md describes: `T,*p4` or `[^I]!`.
class Pattern {
public:
    static constexpr std::size_t longestText = 2000;
    static constexpr std::size_t mostQueues = 5'000'000;

    /// Throws `Error`.
    static Pattern parse(std::string_view text);

    /// How many pieces each of its queues has.
    int length() const;
    /// The different ways in which its queues begin. Throws `Error` past `mostQueues`.
    std::vector<Queue> queues(int pieces) const;
    /// One of its queues, whole.
    std::vector<Tetromino> deal(Random& random) const;

    /// So many different pieces of a set, in any order.
    struct Element {
        unsigned set;
        int count;
    };

private:
    std::vector<std::vector<Element>> m_alternatives;
};
} // namespace sf
