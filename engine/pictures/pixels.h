#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

/// Reading a board from a screenshot, in plain C++ over pixels.
namespace sf::pictures {
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// Not luminance: some blocks are a very dark red or blue.
    int value() const { return std::max({red, green, blue}); }

    /// High only where all three colours are: in white and pale lines.
    int paleness() const { return std::min({red, green, blue}); }

    int luminance() const { return (77 * red + 150 * green + 29 * blue) / 256; }

    int chroma() const { return value() - std::min({red, green, blue}); }
};

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<Colour> colours; ///< Row after row.

    /// Outside the picture, the nearest pixel.
    Colour at(int x, int y) const
    {
        return colours[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) * width +
                       std::clamp(x, 0, width - 1)];
    }
};

enum class Style : std::uint8_t { Modern, Nes };

/// Where a board of ten columns lies, in pixels.
struct Grid {
    static constexpr int columns = 10;
    static constexpr int mostRows = 24;

    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    int rows = 20;
    Style style = Style::Modern;

    double cellWidth() const { return (right - left) / columns; }

    double cellHeight() const { return (bottom - top) / rows; }
};
} // namespace sf::pictures
