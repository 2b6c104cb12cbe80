#pragma once

#include "coach/bit_board.h"
#include "coach/outlook.h"

#include <bit>

namespace sf {
/// What the network sees of a Classic board: the numbers of the patterns that are present.
class Features {
    // Each group starts where the one before it ends.
    static constexpr int heightGroup = 0;
    static constexpr int stepGroup = heightGroup + 10 * 21;
    static constexpr int contourGroup = stepGroup + 9 * 25;
    static constexpr int rowGroup = contourGroup + 7 * 7 * 7 * 7;
    static constexpr int holeGroup = rowGroup + 10 * 4 * 11;
    static constexpr int wellGroup = holeGroup + 10 * 6 * 9;
    static constexpr int reachGroup = wellGroup + 10 * 6;
    static constexpr int speedGroup = reachGroup + 3 * 19;
    static constexpr int goalGroup = speedGroup + 7 * 7;
    static constexpr int speedUpGroup = goalGroup + 33;
    static constexpr int mostHoles = 16;

public:
    static constexpr int count = speedUpGroup + 3 * 8;

    Features(const BitBoard& board, const Outlook& outlook)
    {
        measureHeights(board);
        addSurface();
        addRows(board);
        addWell(board);
        addOutlook(outlook);
    }

    std::span<const std::uint16_t> present() const { return std::span(m_present).first(m_size); }

private:
    static constexpr int columns = cartridge::columns;
    static constexpr int rows = cartridge::rows;

    void add(int feature) { m_present[m_size++] = static_cast<std::uint16_t>(feature); }

    int heightAt(int x) const { return x >= 0 && x < columns ? m_heights[x] : rows; }

    void measureHeights(const BitBoard& board)
    {
        m_top = board.topRow();
        unsigned covered = 0;
        for (int y = m_top; y < rows; ++y) {
            for (unsigned tops = board.row(y) & ~covered; tops != 0; tops &= tops - 1)
                m_heights[std::countr_zero(tops)] = rows - y;
            m_holes[y] = static_cast<std::uint16_t>(covered & ~board.row(y));
            covered |= board.row(y);
        }
    }

    void addSurface()
    {
        int contour = 0; // The last three steps, as digits in base seven.
        add(heightGroup + m_heights[0]);
        for (int x = 1; x < columns; ++x) {
            const int step = m_heights[x] - m_heights[x - 1];
            add(heightGroup + x * 21 + m_heights[x]);
            add(stepGroup + (x - 1) * 25 + std::clamp(step, -12, 12) + 12);
            contour = contour % 49 * 7 + std::clamp(step, -3, 3) + 3;
            if (x >= 3)
                add(contourGroup + (x - 3) * 343 + contour);
        }
    }

    void addRows(const BitBoard& board)
    {
        unsigned holesBelow = 0;
        for (int y = rows - 1; y >= m_top; --y) {
            const int kind = (m_holes[y] != 0 ? 1 : 0) + ((board.row(y) & holesBelow) != 0 ? 2 : 0);
            add(rowGroup + (y / 2 * 4 + kind) * 11 + std::popcount(board.row(y)));
            holesBelow |= m_holes[y];
        }
        // The highest holes matter most. Room beside one is what lets a piece be tucked in.
        int budget = holesBelow != 0 ? mostHoles : 0;
        for (int y = m_top; y < rows && budget > 0; ++y)
            for (unsigned holes = m_holes[y]; holes != 0 && budget > 0;
                 holes &= holes - 1, --budget) {
                const int x = std::countr_zero(holes);
                const auto room = [&](int side) {
                    return heightAt(x + side) >= rows - y       ? 0
                           : heightAt(x + 2 * side) >= rows - y ? 1
                                                                : 2;
                };
                add(holeGroup + (x * 6 + std::min(m_heights[x] - (rows - y), 6) - 1) * 9 +
                    room(-1) * 3 + room(1));
            }
    }

    void addWell(const BitBoard& board)
    {
        int well = columns - 1;
        for (int x = columns - 2; x >= 0; --x)
            well = m_heights[x] < m_heights[well] ? x : well;
        int ready = 0;
        for (int y = rows - 1 - m_heights[well];
             y >= 0 && ready < 5 && (board.row(y) | 1U << well) == board.fullRow(); --y)
            ++ready;
        add(wellGroup + well * 6 + ready);
    }

    void addOutlook(const Outlook& outlook)
    {
        // How far the stack is below the height at which a piece no longer gets to the wall.
        const auto addReach = [&](int side, int taps, int height) {
            add(reachGroup + side * 19 +
                std::clamp(rows - 2 - (taps - 1) * outlook.tapInterval / outlook.framesPerRow -
                               height,
                           -6, 12) +
                6);
        };
        addReach(0, 5, std::max(m_heights[0], m_heights[1]));
        addReach(1, 4, std::max(m_heights[8], m_heights[9]));
        addReach(2, 3, std::max({m_heights[2], m_heights[3], m_heights[7]}));
        const int speed = outlook.framesPerRow <= 5   ? outlook.framesPerRow - 1
                          : outlook.framesPerRow <= 8 ? 5
                                                      : 6;
        add(speedGroup + speed * 7 + outlook.tapInterval - 2);
        const int toGo = outlook.linesAtStake();
        add(goalGroup + (toGo <= 24 ? toGo : 25 + (toGo - 25) / 5));
        if (outlook.linesToSpeedUp < std::min(toGo, 32))
            add(speedUpGroup + (std::min(outlook.fasterFramesPerRow, 3) - 1) * 8 +
                outlook.linesToSpeedUp / 4);
    }

    std::array<std::uint16_t, 72> m_present{};
    std::size_t m_size = 0;
    std::array<int, columns> m_heights{};
    std::array<std::uint16_t, rows> m_holes{};
    int m_top = 0;
};
} // namespace sf
