#pragma once

#include "pixels/pixels.h"

namespace sf::pictures {
/// A bright, solid patch of about a block's shape, with darkness all round it.
struct Square {
    double x = 0; ///< Of its middle.
    double y = 0;
    int width = 0;
    int height = 0;
};

/// From the top. Several brightnesses are tried, so one patch may be found more than once.
std::vector<Square> findSquares(const Pixels& pixels);
} // namespace sf::pictures
