#include "pictures/nes_well.h"

#include <cmath>

namespace sf::pictures {
namespace {
constexpr int darkest = 90; ///< Below this, a pixel is taken for the well's black.
constexpr int narrowestWell = 36;

/// The frame is pale in all palettes, so its weakest colour is strong too.
bool isFrame(Colour colour)
{
    return colour.value() - colour.chroma() > 80 && colour.value() > 120;
}

class WellFinder {
public:
    explicit WellFinder(const Pixels& pixels) : m_pixels(pixels) {}

    /// The well of which the dark pixels from `left` up to `right` in row `y` are a part.
    std::optional<Grid> wellAround(int left, int right, int y) const
    {
        const int width = right - left;
        const int thickness = std::max(width / 27, 2);
        const auto hasWalls = [&](int row) {
            return row >= 0 && row < m_pixels.height && hasFrame(left - thickness, left, row) &&
                   hasFrame(right, right + thickness, row);
        };
        int top = y;
        int bottom = y;
        while (hasWalls(top - 1))
            --top;
        while (hasWalls(bottom))
            ++bottom;
        if (bottom - top < 1.4 * width || bottom - top > 2.7 * width)
            return std::nullopt;
        // The walls run on past the well, through the frame's top and bottom.
        const std::optional<int> first = innerEdge(left, right, top, 1);
        const std::optional<int> last = innerEdge(left, right, bottom - 1, -1);
        if (!first || !last)
            return std::nullopt;
        // The well is 81 by 162 of the console's pixels, and the board starts one in.
        const double margin = (*last + 1 - *first) / 162.0;
        return Grid{left + width / 81.0, *first + margin, 1.0 * right, *last + 1 - margin, 20,
                    Style::Nes};
    }

private:
    bool hasFrame(int from, int to, int y) const
    {
        for (int x = from; x < to; ++x)
            if (isFrame(m_pixels.at(x, y)))
                return true;
        return false;
    }

    /// The first row past the frame's bar that lies near row `y`, going in `direction`.
    std::optional<int> innerEdge(int left, int right, int y, int direction) const
    {
        const auto isBar = [&](int row) {
            int lit = 0;
            for (int x = left; x < right; ++x)
                lit += isFrame(m_pixels.at(x, row)) ? 1 : 0;
            return lit > 0.95 * (right - left);
        };
        const int reach = (right - left) / 14 + 1;
        int row = y - direction * reach / 2;
        for (; !isBar(row); row += direction)
            if (std::abs(row + direction - y) > reach)
                return std::nullopt;
        for (int step = 0; step < reach && isBar(row); ++step)
            row += direction;
        return row;
    }

    const Pixels& m_pixels;
};
} // namespace

std::optional<Grid> findNesWell(const Pixels& pixels)
{
    const WellFinder finder(pixels);
    std::optional<Grid> best;
    for (int y = 0; y < pixels.height; y += std::max(pixels.height / 100, 1))
        for (int left = 1, right = 0; left < pixels.width; left = right + 1) {
            for (right = left; right < pixels.width && pixels.at(right, y).value() < darkest;)
                ++right;
            if (right - left < narrowestWell || right == pixels.width)
                continue;
            const std::optional<Grid> well = finder.wellAround(left, right, y);
            // The statistics have a frame too, but a wider and a lower one.
            const auto slimness = [](const Grid& grid) {
                return grid.cellHeight() / grid.cellWidth();
            };
            if (well && (!best || slimness(*well) > slimness(*best) * 1.1))
                best = well;
        }
    return best;
}
} // namespace sf::pictures
