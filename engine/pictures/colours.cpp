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

/// How far the nearest hue of a palette is, and whose it is.
std::pair<int, Tetromino> nearestIn(const Palette& palette, Colour colour)
{
    std::pair nearest{360, Tetromino::T};
    for (const Tetromino type : tetrominoes)
        nearest = std::min(nearest, {huesApart(hueOf(colour), palette[indexOf(type)]), type});
    return nearest;
}

/// A dark board stays under this, and TETR.IO's garbage is just over it.
constexpr int dimmestGarbage = 48;
/// A few cells of dark grey are a ghost, so that counts as garbage only where a row has this many.
constexpr int leastGarbageInRow = 6;

/// Light enough, and with little enough tint, to be a block even by itself.
bool isLightGrey(Colour colour)
{
    constexpr int brightestGhost = 100;
    constexpr int mostTint = 40;
    return colour.value() > brightestGhost && colour.chroma() < mostTint;
}

bool isWhite(Colour colour)
{
    constexpr int palestGarbage = 190; // That of four-tris.
    return colour.paleness() > palestGarbage;
}
} // namespace

int hueOf(Colour colour)
{
    const int chroma = std::max(colour.chroma(), 1);
    if (colour.value() == colour.red)
        return (360 + 60 * (colour.green - colour.blue) / chroma) % 360;
    return colour.value() == colour.green ? 120 + 60 * (colour.blue - colour.red) / chroma
                                          : 240 + 60 * (colour.red - colour.green) / chroma;
}

int huesApart(int one, int other)
{
    const int apart = std::abs(one - other);
    return std::min(apart, 360 - apart);
}

bool isSameHue(Colour one, Colour other)
{
    constexpr int closestPieces = 18; // The L and the O.
    return huesApart(hueOf(one), hueOf(other)) < closestPieces;
}

bool isColourful(Colour colour)
{
    constexpr int brightestTintedBoard = 60;
    constexpr double leastSaturation = 0.38; // Garbage under a red warning stays below it.
    return colour.value() > brightestTintedBoard &&
           colour.chroma() > leastSaturation * colour.value();
}

std::vector<Cell> cellsFor(std::span<const Colour> colours)
{
    std::vector<Colour> blocks;
    std::ranges::copy_if(colours, std::back_inserter(blocks), isColourful);
    std::ranges::sort(blocks, {}, [](Colour colour) { return colour.value(); });
    // A ghost has its piece's hue, but is much dimmer than the blocks, of which there are more.
    constexpr double brightestGhost = 0.66;
    const double dimmest =
        blocks.empty() ? 0 : brightestGhost * blocks[blocks.size() * 2 / 3].value();
    std::erase_if(blocks, [&](Colour colour) { return colour.value() < dimmest; });
    const Palette palette = std::ranges::min(palettes, {}, [&](const Palette& candidate) {
        int misfit = 0;
        for (const Colour colour : blocks)
            misfit += nearestIn(candidate, colour).first;
        return misfit;
    });
    // On a light board, an empty cell is brighter than any grey block.
    const bool isLight =
        std::ranges::count_if(colours.first(Grid::columns), isWhite) > Grid::columns / 2;

    std::vector<Cell> cells;
    for (auto row = colours.begin(); row != colours.end(); row += Grid::columns) {
        const auto isGrey = [&](Colour colour) {
            return !isColourful(colour) && colour.value() > dimmestGarbage &&
                   !(isLight && isWhite(colour));
        };
        const bool isGarbage = std::count_if(row, row + Grid::columns, isGrey) >= leastGarbageInRow;
        for (const Colour colour : std::span(row, Grid::columns))
            cells.push_back(isColourful(colour) && colour.value() >= dimmest
                                ? cellOf(nearestIn(palette, colour).second)
                            : isGrey(colour) && (isGarbage || isLightGrey(colour)) ? garbageCell
                                                                                   : emptyCell);
    }
    return cells;
}
} // namespace sf::pictures
