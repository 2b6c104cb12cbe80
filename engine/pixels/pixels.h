#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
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
    /// A video's picture has these instead: the planes Y, U and V, the last two at half the size.
    /// Few of its pixels are ever looked at, so it is not converted.
    std::span<const std::uint8_t> planes;
    /// Of a picture that is a part of a larger one, in whose coordinates it is still addressed.
    int left = 0;
    int top = 0;

    /// Outside the picture, the nearest pixel.
    Colour at(int x, int y) const
    {
        const std::size_t column = std::clamp(x - left, 0, width - 1);
        const std::size_t row = std::clamp(y - top, 0, height - 1);
        if (planes.empty())
            return colours[row * width + column];
        const std::size_t halfWidth = (width + 1) / 2;
        const std::size_t chroma =
            static_cast<std::size_t>(width) * height + row / 2 * halfWidth + column / 2;
        const int light = 298 * (planes[row * width + column] - 16) + 128;
        const int blue = planes[chroma] - 128;
        const int red = planes[chroma + halfWidth * ((height + 1) / 2)] - 128;
        const auto level = [](int sum) {
            return static_cast<std::uint8_t>(std::clamp(sum >> 8, 0, 255));
        };
        return {level(light + 409 * red), level(light - 100 * blue - 208 * red),
                level(light + 516 * blue)};
    }

    /// Blends the four nearest pixels.
    double luminanceNear(double x, double y) const
    {
        const double across = std::clamp(x - 0.5 - left, 0.0, width - 1.0);
        const double down = std::clamp(y - 0.5 - top, 0.0, height - 1.0);
        const auto column = static_cast<int>(across);
        const auto row = static_cast<int>(down);
        const std::size_t first = static_cast<std::size_t>(row) * width + column;
        const std::size_t right = column + 1 < width ? 1 : 0;
        const std::size_t below = row + 1 < height ? width : 0;
        const auto blend = [&](auto lightAt) {
            const auto inRow = [&](std::size_t at) {
                return lightAt(at) + (lightAt(at + right) - lightAt(at)) * (across - column);
            };
            const double upper = inRow(first);
            return upper + (inRow(first + below) - upper) * (down - row);
        };
        return planes.empty()
                   ? blend([this](std::size_t at) { return colours[at].luminance(); })
                   : (blend([this](std::size_t at) { return planes[at]; }) - 16) * (255.0 / 219);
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

    bool overlaps(const Grid& other) const
    {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    /// Rows come and go at the top, so that the stack stays under its cells.
    Grid withRows(int count) const
    {
        return {left, bottom - count * cellHeight(), right, bottom, count, style};
    }

    double cellWidth() const { return (right - left) / columns; }

    double cellHeight() const { return (bottom - top) / rows; }
};
} // namespace sf::pictures
