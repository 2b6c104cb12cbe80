#include "pictures/squares.h"

namespace sf::pictures {
namespace {
/// Bright pixels that touch. Each range includes its start and not its end.
struct Patch {
    int left;
    int right;
    int top;
    int bottom;
    int area;
    std::size_t partOf; ///< The patch that it has been joined to, or itself.

    bool isSquare() const
    {
        constexpr int smallestSide = 4;
        constexpr double mostStretch = 1.7; // A 4:3 screen that fills 16:9 has 1.55.
        constexpr double leastSolid = 0.7;  // Blur rounds the corners, and a disc has 0.79.
        const int width = right - left;
        const int height = bottom - top;
        return std::min(width, height) >= smallestSide &&
               std::max(width, height) <= mostStretch * std::min(width, height) &&
               area >= leastSolid * width * height;
    }
};

/// Joins the bright runs of each row to those above them.
class Patches {
public:
    void addRow(std::span<const std::uint8_t> row, int y, int least)
    {
        std::swap(m_above, m_runs);
        m_runs.clear();
        auto above = m_above.begin();
        for (int left = 0, right = 0; left < std::ssize(row); left = right + 1) {
            for (right = left; right < std::ssize(row) && row[right] > least;)
                ++right;
            if (right == left)
                continue;
            const std::size_t patch = m_patches.size();
            m_patches.push_back({left, right, y, y + 1, right - left, patch});
            m_runs.push_back({left, right, patch});
            while (above != m_above.end() && above->right <= left)
                ++above;
            for (auto other = above; other != m_above.end() && other->left < right; ++other)
                join(wholeOf(other->patch), wholeOf(patch));
        }
    }

    void addSquaresTo(std::vector<Square>& squares) const
    {
        for (std::size_t index = 0; const Patch& patch : m_patches)
            if (patch.partOf == index++ && patch.isSquare())
                squares.push_back({(patch.left + patch.right) / 2.0,
                                   (patch.top + patch.bottom) / 2.0, patch.right - patch.left,
                                   patch.bottom - patch.top});
    }

private:
    struct Run {
        int left;
        int right;
        std::size_t patch;
    };

    std::size_t wholeOf(std::size_t patch)
    {
        while (m_patches[patch].partOf != patch)
            patch = m_patches[patch].partOf = m_patches[m_patches[patch].partOf].partOf;
        return patch;
    }

    void join(std::size_t first, std::size_t second)
    {
        if (first == second)
            return;
        Patch& whole = m_patches[first];
        Patch& part = m_patches[second];
        whole = {std::min(whole.left, part.left), std::max(whole.right, part.right),
                 std::min(whole.top, part.top),   std::max(whole.bottom, part.bottom),
                 whole.area + part.area,          first};
        part.partOf = first;
    }

    std::vector<Patch> m_patches;
    std::vector<Run> m_above;
    std::vector<Run> m_runs;
};

void addSquares(std::vector<Square>& squares, const Pixels& pixels,
                int (Colour::*brightness)() const, std::initializer_list<int> levels)
{
    std::vector<std::uint8_t> plane(pixels.colours.size());
    std::ranges::transform(pixels.colours, plane.begin(), brightness);
    for (const int least : levels) {
        Patches patches;
        for (int y = 0; y < pixels.height; ++y)
            patches.addRow(
                std::span(plane).subspan(static_cast<std::size_t>(y) * pixels.width, pixels.width),
                y, least);
        patches.addSquaresTo(squares);
    }
}
} // namespace

std::vector<Square> findSquares(const Pixels& pixels)
{
    // The gap between two blocks is as bright as the picture is blurred, so no one level parts them
    // all. Colour bleeds into it more than luminance does, but a dark red has little luminance.
    std::vector<Square> squares;
    addSquares(squares, pixels, &Colour::value, {60, 105, 150, 195});
    addSquares(squares, pixels, &Colour::luminance, {35, 60, 95, 135, 180});
    std::ranges::stable_sort(squares, {}, &Square::y);
    return squares;
}
} // namespace sf::pictures
