#include "pictures/walls.h"

#include "pictures/sampling.h"
#include "pixels/bars.h"

#include <optional>

namespace sf::pictures {
namespace {
/// In its weakest colour. Of blocks, only light grey ones are as pale.
constexpr int dimmestWall = 110;

bool isLineAcross(const Pixels& pixels, int left, int right, int y)
{
    constexpr double leastUnbroken = 0.9; // Text may cross it.
    int pale = 0;
    for (int x = left; x < right; ++x)
        pale += pixels.at(x, y).paleness() > dimmestWall ? 1 : 0;
    return pale > leastUnbroken * (right - left);
}

std::optional<Grid> boardBetween(const Pixels& pixels, const Bar& left, const Bar& right)
{
    constexpr double smallestCell = 6;
    // Walls are 20 cells long, unless they are cropped or run on above the board.
    constexpr double shortestWall = 15;
    constexpr double longestWall = 26;
    const double cell = 1.0 * (right.left - left.right) / Grid::columns;
    const int bottom = std::min(left.bottom, right.bottom);
    const double rows = (bottom - std::max(left.top, right.top)) / cell;
    if (cell < smallestCell || rows < shortestWall || rows > longestWall)
        return std::nullopt;
    std::optional<int> floor;
    for (int y = bottom; y > bottom - cell / 2; --y)
        if (isLineAcross(pixels, left.right, right.left, y))
            floor = y;
    if (!floor)
        return std::nullopt;
    return gridOnFloor(left.right, right.left, *floor, cell);
}
} // namespace

std::vector<Grid> findWalls(const Pixels& pixels)
{
    constexpr double leastOverlap = 0.7; // A box beside the board may lengthen one wall.
    const std::vector<Bar> bars = findBars(pixels, &Colour::paleness, dimmestWall);
    std::vector<Grid> boards;
    for (auto left = bars.begin(); left != bars.end(); ++left) {
        // Meters beside the board have walls too, so only the nearest one of its length will do.
        const auto right = std::find_if(left + 1, bars.end(), [&](const Bar& bar) {
            return bar.left >= left->right &&
                   std::min(bar.bottom, left->bottom) - std::max(bar.top, left->top) >
                       leastOverlap * left->height();
        });
        if (const auto board =
                right != bars.end() ? boardBetween(pixels, *left, *right) : std::nullopt)
            boards.push_back(*board);
    }
    std::ranges::stable_sort(boards, std::greater(), &Grid::cellWidth);
    return boards;
}
} // namespace sf::pictures
