#include "pixels/bars.h"

#include <cstdlib>

namespace sf::pictures {
namespace {
constexpr int shortestBar = 70;
constexpr std::size_t mostBars = 40;

/// Widens the bar that ends just left of `run`, if that is about as long.
bool extendBar(std::vector<Bar>& bars, std::size_t firstOpen, const Bar& run)
{
    const int slack = run.height() / 16;
    for (std::size_t index = firstOpen; index < bars.size(); ++index)
        if (Bar& bar = bars[index]; bar.right == run.left && std::abs(bar.top - run.top) < slack &&
                                    std::abs(bar.bottom - run.bottom) < slack) {
            bar = {bar.left, run.right, std::min(bar.top, run.top),
                   std::max(bar.bottom, run.bottom)};
            return true;
        }
    return false;
}
} // namespace

std::vector<Bar> findBars(const Pixels& pixels, int (Colour::*brightness)() const, int least)
{
    std::vector<Bar> bars;
    std::size_t firstOpen = 0;
    for (int x = 0; x < pixels.width; ++x) {
        while (firstOpen < bars.size() && bars[firstOpen].right < x)
            ++firstOpen;
        for (int top = 0, bottom = 0; top < pixels.height; top = bottom + 1) {
            for (bottom = top;
                 bottom < pixels.height && (pixels.at(x, bottom).*brightness)() > least;)
                ++bottom;
            if (const Bar run{x, x + 1, top, bottom};
                run.height() >= shortestBar && !extendBar(bars, firstOpen, run))
                bars.push_back(run);
        }
    }
    std::erase_if(bars, [](const Bar& bar) { return bar.right - bar.left > bar.height() / 8; });
    std::ranges::stable_sort(bars, std::greater(), &Bar::height);
    bars.resize(std::min(bars.size(), mostBars));
    std::ranges::stable_sort(bars, {}, &Bar::left);
    return bars;
}
} // namespace sf::pictures
