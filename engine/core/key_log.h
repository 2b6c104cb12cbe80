#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace sf::finesse {
/// With DAS the key is held until the piece repeats.
enum class Press : std::uint8_t {
    Left,
    Right,
    DasLeft,
    DasRight,
    Clockwise,
    Anticlockwise,
    HalfTurn
};

/// The first ten presses that moved or rotated a Modern piece, three bits each, the latest lowest.
struct KeyLog {
    std::uint32_t bits = 0;

    constexpr int size() const { return (static_cast<int>(std::bit_width(bits)) + 2) / 3; }

    constexpr void add(Press press)
    {
        if (size() < 10)
            bits = bits << 3 | (static_cast<std::uint32_t>(press) + 1);
    }

    constexpr void addTap(int side) { add(side < 0 ? Press::Left : Press::Right); }

    /// By clockwise quarter turns.
    constexpr void addRotation(int quarters)
    {
        add(quarters == 1   ? Press::Clockwise
            : quarters == 2 ? Press::HalfTurn
                            : Press::Anticlockwise);
    }

    /// The latest press to that side turns out to be held.
    constexpr void noteRepeat(int side)
    {
        const std::uint32_t tap = side < 0 ? 1 : 2;
        for (int shift = 0; shift < 3 * size() && (bits >> shift & 7) != tap + 2; shift += 3)
            if ((bits >> shift & 7) == tap) {
                bits += 2U << shift;
                return;
            }
    }

    std::vector<Press> presses() const
    {
        std::vector<Press> all;
        for (std::uint32_t rest = bits; (rest & 7) != 0; rest >>= 3)
            all.insert(all.begin(), static_cast<Press>((rest & 7) - 1));
        return all;
    }

    bool operator==(const KeyLog&) const = default;
};
} // namespace sf::finesse
