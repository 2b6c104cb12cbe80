#pragma once

#include <cstdint>

namespace sf {
/// A set of the single-bit values of `Enum`.
template <typename Enum>
class Flags {
public:
    constexpr Flags() = default;

    constexpr Flags(Enum flag) : m_bits(static_cast<std::uint16_t>(flag)) {}

    static constexpr Flags fromBits(unsigned bits)
    {
        Flags flags;
        flags.m_bits = static_cast<std::uint16_t>(bits);
        return flags;
    }

    constexpr std::uint16_t bits() const { return m_bits; }

    constexpr bool empty() const { return m_bits == 0; }

    /// Whether any of `other` is in the set.
    constexpr bool has(Flags other) const { return (m_bits & other.m_bits) != 0; }

    constexpr Flags without(Flags other) const { return fromBits(m_bits & ~other.m_bits); }

    constexpr Flags operator|(Flags other) const { return fromBits(m_bits | other.m_bits); }

    constexpr Flags operator&(Flags other) const { return fromBits(m_bits & other.m_bits); }

    constexpr Flags& operator|=(Flags other) { return *this = *this | other; }

    constexpr bool operator==(const Flags&) const = default;

private:
    std::uint16_t m_bits = 0;
};
} // namespace sf
