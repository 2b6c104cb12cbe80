#pragma once

#include <array>

namespace sf::pictures {
/// The brightness of a digit's seven by seven pixels and of the gap around them, row after row.
struct Glyph {
    static constexpr int side = 9;
    std::array<float, std::size_t{side} * side> light{};
};

struct DigitMatch {
    int digit = 0;
    float likeness = 0; ///< A correlation, up to 1. It is 0 where the screen is blank.
};

/// `base` is 10, or 16 where a modified cartridge may count on with A to F.
DigitMatch matchDigit(Glyph glyph, int base);
} // namespace sf::pictures
