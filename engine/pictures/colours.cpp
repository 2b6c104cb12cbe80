#include "pictures/colours.h"

#include <cmath>

namespace sf::pictures {
namespace {
/// Hues in degrees, in the order of `Tetromino`. One game's I is another's J, so a picture is read
/// by the one palette that fits it best.
using Palette = std::array<int, tetrominoCount>;
constexpr std::array<Palette, 6> palettes{
    {{316, 228, 348, 42, 90, 24, 198}, // Jstris
     {305, 250, 357, 47, 82, 24, 158}, // TETR.IO
     {272, 220, 2, 48, 125, 28, 189},  // four-tris, and our own
     {300, 240, 0, 60, 120, 36, 180},  // Fumen
     {290, 203, 0, 55, 120, 30, 180},
     {275, 203, 5, 45, 95, 22, 150}}};

int hueOf(Colour colour)
{
    const int chroma = std::max(colour.chroma(), 1);
    if (colour.value() == colour.red)
        return (360 + 60 * (colour.green - colour.blue) / chroma) % 360;
    return colour.value() == colour.green ? 120 + 60 * (colour.blue - colour.red) / chroma
                                          : 240 + 60 * (colour.red - colour.green) / chroma;
}

/// How far the nearest hue of a palette is, and whose it is.
std::pair<int, Tetromino> nearestIn(const Palette& palette, Colour colour)
{
    std::pair nearest{360, Tetromino::T};
    for (const Tetromino type : tetrominoes) {
        const int apart = std::abs(hueOf(colour) - palette[indexOf(type)]);
        nearest = std::min(nearest, {std::min(apart, 360 - apart), type});
    }
    return nearest;
}

bool isColourful(Colour colour)
{
    return colour.value() > 60 && colour.chroma() > 0.38 * colour.value();
}
} // namespace

std::vector<Cell> cellsFor(std::span<const Colour> colours)
{
    std::vector<Colour> blocks;
    std::ranges::copy_if(colours, std::back_inserter(blocks), isColourful);
    std::ranges::sort(blocks, {}, [](Colour colour) { return colour.value(); });
    // A ghost has its piece's hue, but is much dimmer than the blocks, of which there are more.
    const double dimmest = blocks.empty() ? 0 : 0.66 * blocks[blocks.size() * 2 / 3].value();
    std::erase_if(blocks, [&](Colour colour) { return colour.value() < dimmest; });
    const Palette palette = std::ranges::min(palettes, {}, [&](const Palette& candidate) {
        int misfit = 0;
        for (const Colour colour : blocks)
            misfit += nearestIn(candidate, colour).first;
        return misfit;
    });
    // On a light board, an empty cell is brighter than any grey block.
    const auto isWhite = [](Colour colour) { return colour.value() - colour.chroma() > 190; };
    const bool isLight = std::ranges::count_if(colours.first(Grid::columns), isWhite) > 5;

    std::vector<Cell> cells;
    for (auto row = colours.begin(); row != colours.end(); row += Grid::columns) {
        const auto isGrey = [&](Colour colour) {
            return !isColourful(colour) && colour.value() > 48 && !(isLight && isWhite(colour));
        };
        // Dark grey is garbage only by the row. A few cells of it are a ghost.
        const bool isGarbage = std::count_if(row, row + Grid::columns, isGrey) >= 6;
        for (const Colour colour : std::span(row, Grid::columns))
            cells.push_back(isColourful(colour) && colour.value() >= dimmest
                                ? cellOf(nearestIn(palette, colour).second)
                            : isGrey(colour) &&
                                    (isGarbage || (colour.value() > 100 && colour.chroma() < 40))
                                ? garbageCell
                                : emptyCell);
    }
    return cells;
}
} // namespace sf::pictures
