#include "pictures/walls.h"

#include "pixels/bars.h"

#include <cmath>

namespace sf::pictures {
namespace {
constexpr int palest = 110;

bool isLineAcross(const Pixels& pixels, int left, int right, int y)
{
    int pale = 0;
    for (int x = left; x < right; ++x)
        pale += pixels.at(x, y).paleness() > palest ? 1 : 0;
    return pale > 0.9 * (right - left);
}

std::optional<Grid> boardBetween(const Pixels& pixels, const Bar& left, const Bar& right)
{
    const double cell = 1.0 * (right.left - left.right) / Grid::columns;
    const int bottom = std::min(left.bottom, right.bottom);
    const double rows = (bottom - std::max(left.top, right.top)) / cell;
    if (cell < 6 || rows < 15 || rows > 26)
        return std::nullopt;
    std::optional<int> floor;
    for (int y = bottom; y > bottom - cell / 2; --y)
        if (isLineAcross(pixels, left.right, right.left, y))
            floor = y;
    if (!floor)
        return std::nullopt;
    const int count = std::min(static_cast<int>(*floor / cell + 0.3), 22);
    return Grid{1.0 * left.right, *floor - count * cell, 1.0 * right.left, 1.0 * *floor, count};
}
} // namespace

std::optional<Grid> findWalls(const Pixels& pixels)
{
    const std::vector<Bar> bars = findBars(pixels, &Colour::paleness, palest);
    std::optional<Grid> widest;
    for (auto left = bars.begin(); left != bars.end(); ++left) {
        // Meters beside the board have walls too, so only the nearest one of its length will do.
        const auto right = std::find_if(left + 1, bars.end(), [&](const Bar& bar) {
            return bar.left >= left->right &&
                   std::min(bar.bottom, left->bottom) - std::max(bar.top, left->top) >
                       0.7 * left->height();
        });
        const auto board = right != bars.end() ? boardBetween(pixels, *left, *right) : std::nullopt;
        if (board && (!widest || board->cellWidth() > 1.05 * widest->cellWidth()))
            widest = board;
    }
    return widest;
}
} // namespace sf::pictures
