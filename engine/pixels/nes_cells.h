#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace sf::pictures {
/// The one judgement of what the NES's board holds, for screenshots and video alike.
class NesCells {
public:
    static constexpr int columns = 10;
    static constexpr int rows = 20;
    /// Of the middle of each cell, row after row from the top left.
    using Brightness = std::array<int, std::size_t{columns} * rows>;

    /// `black` is how bright the same picture is where the console draws nothing.
    NesCells(const Brightness& brightness, int black) : m_brightness(brightness), m_black(black) {}

    /// Whether something of this brightness is part of a block.
    bool isLit(int brightness) const { return brightness > m_black + dimmestBlock; }

    bool isFilled(int index) const { return isLit(m_brightness[index]); }

    /// Whether a little noise could have turned `isFilled` the other way.
    bool isUnclear(int index) const
    {
        return std::abs(m_brightness[index] - m_black - dimmestBlock) < noise;
    }

    /// The curtain comes from the top. One full row there may be a line that is being cleared, but
    /// two cannot be built. It is striped, so it may be dimmer than any block.
    bool showsCurtain() const
    {
        return std::ranges::min(std::span(m_brightness).first<std::size_t{2} * columns>()) >
               m_black + dimmestBlock - noise;
    }

    /// So it is when the curtain is down, but also when a broadcast flashes the board for a tetris.
    bool isAllFilled() const { return isLit(std::ranges::min(m_brightness)); }

private:
    /// Over black. In a dark, woven stream a moving red block is about 45, and an empty cell
    /// under 10.
    static constexpr int dimmestBlock = 38;
    /// How far compression and a composite signal move the brightness of a cell.
    static constexpr int noise = 14;

    Brightness m_brightness;
    int m_black;
};
} // namespace sf::pictures
