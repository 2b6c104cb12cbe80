#pragma once

#include <array>
#include <cstdint>

namespace sf {
/// When a puzzle comes back. Days are Julian day numbers.
struct Schedule {
    /// The days until it comes back, by how often in a row it has been solved at the first try.
    static constexpr std::array gaps{1, 2, 6, 15};
    static constexpr int learntRun = gaps.size();

    int run = 0;
    std::int64_t due = 0; ///< 0 until it has been tried.

    constexpr bool isNew() const { return due == 0; }

    constexpr bool isLearnt() const { return run >= learntRun; }

    constexpr Schedule missedOn(std::int64_t today) const { return {0, today + gaps[0]}; }

    /// Solving it before it is due proves nothing, and changes nothing.
    constexpr Schedule solvedOn(std::int64_t today) const
    {
        if (today < due || isLearnt())
            return *this;
        return {run + 1, run + 1 == learntRun ? today : today + gaps[run + 1]};
    }

    constexpr bool operator==(const Schedule&) const = default;
};
} // namespace sf
