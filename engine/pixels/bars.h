#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
/// A long, bright, upright line. Each range includes its start and not its end.
struct Bar {
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;

    int height() const { return bottom - top; }

    double middle() const { return (left + right) / 2.0; }
};

/// The tallest lines in which `brightness` is over `least`, from left to right.
std::vector<Bar> findBars(const Pixels& pixels, int (Colour::*brightness)() const, int least);
} // namespace sf::pictures
