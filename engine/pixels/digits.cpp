#include "pixels/digits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <vector>

namespace sf::pictures {
namespace {
// Plain bold digits, side by side. Cartridges differ, so there are two ways to draw each.
// clang-format off
constexpr std::array<std::string_view, 14> drawings{
    ".#####. ...##.. .#####. ######. ....##. ####### ..####. ####### .#####. .#####. ..###.. ######. .#####. #####.. ####### #######",
    "##...## ..###.. ##...## .....## ..####. ##..... .##.... .....## ##...## ##...## .##.##. ##...## ##...## ##..##. ##..... ##.....",
    "##...## .####.. .....## .....## .##.##. ######. ##..... ....##. ##...## ##...## ##...## ##...## ##..... ##...## ##..... ##.....",
    "##...## ...##.. ...###. ..####. ##..##. .....## ######. ...##.. .#####. .###### ####### #####.. ##..... ##...## #####.. #####..",
    "##...## ...##.. .###... .....## ####### .....## ##...## ...##.. ##...## .....## ##...## ##...## ##..... ##...## ##..... ##.....",
    "##...## ...##.. ##..... ##...## ....##. ##...## ##...## ..##... ##...## ....##. ##...## ##...## ##...## ##...## ##..... ##.....",
    ".#####. .###### ####### .#####. ....##. .#####. .#####. ..##... .#####. .####.. ##...## ######. .#####. ######. ####### ##.....",

    "..###.. ...##.. .#####. ####### ...###. ######. ..####. ####### .####.. .#####. ..###.. ######. ..####. #####.. ####### #######",
    ".##.##. ..###.. ##...## ....##. ..####. ##..... .##.... ##...## ##...#. ##...## .##.##. ##...## .##..## ##..##. ##..... ##.....",
    "##...## ...##.. ....### ...##.. .##.##. ######. ##..... ....##. ###..#. ##...## ##...## ##...## ##..... ##...## ##..... ##.....",
    "##...## ...##.. ..####. ..####. ##..##. .....## ######. ...##.. .#####. .###### ##...## ######. ##..... ##...## ######. ######.",
    "##...## ...##.. .###... .....## ####### .....## ##...## ..##... ##..### .....## ####### ##...## ##..... ##...## ##..... ##.....",
    ".##.##. ...##.. ###.... ##...## ....##. ##...## ##...## ..##... ##...## .....## ##...## ##...## .##..## ##..##. ##..... ##.....",
    "..###.. .###### ####### .#####. ....##. .#####. .#####. ..##... .#####. .#####. ##...## ######. ..####. #####.. ####### ##....."};

// clang-format on

/// Takes away the mean, and scales to a length of 1. Returns the spread that there was.
float normalise(Glyph& glyph)
{
    const auto count = static_cast<float>(glyph.light.size());
    const float mean = std::reduce(glyph.light.begin(), glyph.light.end()) / count;
    float sum = 0;
    for (float& light : glyph.light) {
        light -= mean;
        sum += light * light;
    }
    const float scale = 1 / std::sqrt(sum + 1e-6F);
    for (float& light : glyph.light)
        light *= scale;
    return std::sqrt(sum / count);
}

/// A little blurred, and most along the line, as a video is.
Glyph drawn(int digit, int style)
{
    const auto isInked = [&](int x, int y) {
        return x >= 0 && x < 7 && y >= 0 && y < 7 && drawings[7 * style + y][8 * digit + x] == '#'
                   ? 1.0F
                   : 0.0F;
    };
    Glyph glyph;
    for (int index = 0; index < std::ssize(glyph.light); ++index) {
        const int x = index % Glyph::side - 1;
        const int y = index / Glyph::side - 1;
        glyph.light[index] = isInked(x, y) + 0.3F * (isInked(x - 1, y) + isInked(x + 1, y)) +
                             0.12F * (isInked(x, y - 1) + isInked(x, y + 1));
    }
    normalise(glyph);
    return glyph;
}
} // namespace

DigitMatch matchDigit(Glyph glyph, int base)
{
    static const std::vector<Glyph> models = [] {
        std::vector<Glyph> all(32);
        for (int index = 0; index < std::ssize(all); ++index)
            all[index] = drawn(index / 2, index % 2);
        return all;
    }();
    constexpr float leastSpread = 12;
    constexpr float letterHandicap = 0.01F; // 8 and B are much alike, and digits are commoner.
    DigitMatch best;
    if (normalise(glyph) < leastSpread)
        return best;
    for (int index = 0; index < 2 * base; ++index)
        if (const float likeness = std::transform_reduce(glyph.light.begin(), glyph.light.end(),
                                                         models[index].light.begin(),
                                                         index < 20 ? 0 : -letterHandicap);
            likeness > best.likeness)
            best = {index / 2, likeness};
    return best;
}
} // namespace sf::pictures
