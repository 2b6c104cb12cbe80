#pragma once

#include "coach/classic/bit_board.h"
#include "coach/classic/outlook.h"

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
    static constexpr int pathGroup = speedUpGroup + 3 * 8;
    static constexpr int doubleGroup = pathGroup + 3 * 19;
    static constexpr int reactionGroup = doubleGroup + 7;
    static constexpr int cautionGroup = reactionGroup + 8;
    static constexpr int regimeGroup = cautionGroup + Outlook::cautions;
    static constexpr int mostHoles = 16;

public:
    /// Speeds that are about as hard for the hand, and call for the same style of play.
    static constexpr int regimes = 5;
    static constexpr int count = regimeGroup + regimes * 20;

    Features(const BitBoard& board, const Outlook& outlook)
        : m_regime(regimeOf(outlook.rowsPerTap()))
    {
        measureHeights(board);
        addSurface();
        addRows(board);
        addWell(board);
        addReach(outlook);
        addOutlook(outlook);
    }

    int regime() const { return m_regime; }

    std::span<const std::uint16_t> present() const { return std::span(m_present).first(m_size); }

private:
    static constexpr int columns = cartridge::columns;
    static constexpr int rows = cartridge::rows;

    static int regimeOf(float rowsPerTap)
    {
        constexpr std::array<float, regimes - 1> limits{1.75F, 2.75F, 3.75F, 4.75F};
        return static_cast<int>(std::ranges::lower_bound(limits, rowsPerTap) - limits.begin());
    }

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

    /// How far the stack is below the height at which a piece no longer gets to a wall.
    void addReach(const Outlook& outlook)
    {
        std::array<int, 5> room{}; // Under an upright I, when each tap is due.
        for (int taps = 0; taps < 5; ++taps)
            room[taps] =
                rows - 2 - taps * outlook.tapInterval / outlook.framesPerRow * outlook.rowsAtOnce;
        const auto addRoom = [&](int group, int side, int margin) {
            add(group + side * 19 + std::clamp(margin, -6, 12) + 6);
        };
        const auto& h = m_heights;
        addRoom(reachGroup, 0, room[4] - std::max(h[0], h[1]));
        addRoom(reachGroup, 1, room[3] - std::max(h[8], h[9]));
        addRoom(reachGroup, 2, room[2] - std::max({h[2], h[3], h[7]}));
        const int nearLeft = std::min({room[1] - h[4], room[2] - h[3], room[3] - h[2]});
        addRoom(pathGroup, 0, std::min(nearLeft, room[4] - h[1]));
        addRoom(pathGroup, 1, std::min({room[1] - h[6], room[2] - h[7], room[3] - h[8]}));
        addRoom(pathGroup, 2, nearLeft);
    }

    void addOutlook(const Outlook& outlook)
    {
        const int speed = outlook.framesPerRow <= 5   ? outlook.framesPerRow - 1
                          : outlook.framesPerRow <= 8 ? 5
                                                      : 6;
        add(speedGroup + speed * 7 + outlook.tapInterval - 2);
        const int toGo = outlook.linesAtStake();
        add(goalGroup + (toGo <= 24 ? toGo : 25 + (toGo - 25) / 5));
        const int toSpeedUp = outlook.linesToSpeedUp;
        if (toSpeedUp < std::min(toGo, 32))
            add(speedUpGroup + (std::min(outlook.fasterFramesPerRow, 3) - 1) * 8 + toSpeedUp / 4);
        if (toSpeedUp < toGo) {
            const Outlook faster{.framesPerRow = outlook.fasterFramesPerRow,
                                 .tapInterval = outlook.tapInterval,
                                 .rowsAtOnce = outlook.fasterRowsAtOnce};
            add(regimeGroup + regimeOf(faster.rowsPerTap()) * 20 +
                (toSpeedUp < 8 ? toSpeedUp : std::min(6 + toSpeedUp / 4, 19)));
        }
        if (outlook.rowsAtOnce > 1)
            add(doubleGroup + outlook.tapInterval - 2);
        const int rowsUnread = outlook.reaction * outlook.rowsAtOnce / outlook.framesPerRow;
        add(reactionGroup + std::min((rowsUnread + 1) / 2, 7));
        add(cautionGroup + outlook.caution);
    }

    int m_regime;
    std::array<std::uint16_t, 80> m_present{};
    std::size_t m_size = 0;
    std::array<int, columns> m_heights{};
    std::array<std::uint16_t, rows> m_holes{};
    int m_top = 0;
};
} // namespace sf
