#pragma once

#include <cstdint>

namespace sf {
/// splitmix64. The standard distributions differ between libraries and would break replays.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next()
    {
        std::uint64_t z = state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// A number from 0 to `bound` - 1.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    constexpr bool operator==(const Random&) const = default;
};
} // namespace sf
