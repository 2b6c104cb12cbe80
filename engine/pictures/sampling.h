#pragma once

#include "core/piece.h"
#include "pixels/pixels.h"

#include <array>

/// Looking at the cells of a grid. A cell may lie beyond the grid.
namespace sf::pictures {
inline constexpr int samplesAcross = 5;
using Samples = std::array<Colour, std::size_t{samplesAcross} * samplesAcross>;

/// So much of a row may lie outside the picture, as a share of its height, and it is still read.
inline constexpr double mostRowCutOff = 0.3;

/// A modern board's grid. It reaches up to where pieces spawn, if the picture does.
Grid gridOnFloor(double left, double right, double floor, double cellHeight);
/// The pixel that is so many cells from the grid's top left corner.
Colour colourAt(const Pixels& pixels, const Grid& grid, double x, double y);
/// Whether that pixel is in the picture.
bool isInPicture(const Pixels& pixels, const Grid& grid, double x, double y);
/// From `low` to `high` of the way across and down a cell.
Samples samplesOf(const Pixels& pixels, const Grid& grid, Point cell, double low, double high);
/// Near the median, so that text or a pattern over a cell does not count.
Colour colourOf(const Pixels& pixels, const Grid& grid, Point cell);
/// Whether a cell is bright all over.
bool isPlainBlock(const Pixels& pixels, const Grid& grid, Point cell);
} // namespace sf::pictures
