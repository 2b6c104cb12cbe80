#pragma once

#include <algorithm>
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

/// The Park-Miller generator, which TETR.IO uses for pieces and for garbage.
class ParkMiller {
public:
    /// A generator's `state` is also a seed from which it goes on.
    constexpr explicit ParkMiller(std::int64_t seed)
        : m_state(seed % modulus > 0 ? seed % modulus : seed % modulus + modulus - 1)
    {}

    constexpr std::int64_t state() const { return m_state; }

    /// From 0 up to 1.
    constexpr double draw()
    {
        m_state = m_state * 16807 % modulus;
        return std::max(static_cast<double>(m_state - 1) / (modulus - 1), 0.0);
    }

    constexpr int below(int bound) { return static_cast<int>(draw() * bound); }

private:
    static constexpr std::int64_t modulus = 2'147'483'647;
    std::int64_t m_state;
};

/// The Fisher-Yates shuffle. `below(n)` gives a number from 0 to n - 1.
constexpr void shuffleBy(auto& items, auto below)
{
    for (auto place = static_cast<int>(items.size()) - 1; place > 0; --place)
        std::swap(items[place], items[below(place + 1)]);
}
} // namespace sf
