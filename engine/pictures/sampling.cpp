#include "pictures/sampling.h"

namespace sf::pictures {
Grid gridOnFloor(double left, double right, double floor, double cellHeight)
{
    constexpr int rowsToSpawn = 22;
    const int rows =
        std::clamp(static_cast<int>(floor / cellHeight + mostRowCutOff), 1, rowsToSpawn);
    return {left, floor - rows * cellHeight, right, floor, rows};
}

Colour colourAt(const Pixels& pixels, const Grid& grid, double x, double y)
{
    return pixels.at(static_cast<int>(grid.left + x * grid.cellWidth()),
                     static_cast<int>(grid.top + y * grid.cellHeight()));
}

bool isInPicture(const Pixels& pixels, const Grid& grid, double x, double y)
{
    const double across = grid.left + x * grid.cellWidth();
    const double down = grid.top + y * grid.cellHeight();
    return across >= 0 && across < pixels.width && down >= 0 && down < pixels.height;
}

Samples samplesOf(const Pixels& pixels, const Grid& grid, Point cell, double low, double high)
{
    Samples samples;
    const auto share = [&](int step) { return low + (high - low) * (step + 0.5) / samplesAcross; };
    for (int index = 0; index < std::ssize(samples); ++index)
        samples[index] = colourAt(pixels, grid, cell.x + share(index % samplesAcross),
                                  cell.y + share(index / samplesAcross));
    return samples;
}

Colour colourOf(const Pixels& pixels, const Grid& grid, Point cell)
{
    constexpr double bevel = 0.2; // Skins shade this much of a block's edge.
    // A little over the median, since the patterns on blocks are mostly darker than they are.
    constexpr std::size_t rank = Samples().size() * 3 / 5;
    Samples samples = samplesOf(pixels, grid, cell, bevel, 1 - bevel);
    const auto median = [&](std::uint8_t Colour::*channel) {
        std::ranges::nth_element(samples, samples.begin() + rank, {}, channel);
        return samples[rank].*channel;
    };
    return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

bool isPlainBlock(const Pixels& pixels, const Grid& grid, Point cell)
{
    constexpr double outline = 0.15;
    constexpr int brightestBoard = 55; // TETR.IO's garbage is just over this.
    constexpr int mostDarkSamples = 2; // As in the rounded corners of a block.
    return std::ranges::count_if(samplesOf(pixels, grid, cell, outline, 1 - outline),
                                 [](Colour colour) { return colour.value() <= brightestBoard; }) <=
           mostDarkSamples;
}
} // namespace sf::pictures
