#pragma once

#include "coach/modern/situation.h"

namespace sf::modern {
/// What a Modern network sees of a situation: the numbers of the patterns that are present.
class Patterns {
    // Each group starts where the one before it ends.
    static constexpr int tallest = 23;
    static constexpr int heightGroup = 0;
    static constexpr int contourGroup = heightGroup + 10 * (tallest + 1);
    static constexpr int rowGroup = contourGroup + 7 * 7 * 7 * 7;
    static constexpr int holeGroup = rowGroup + 4 * 2 * 9;
    static constexpr int coverGroup = holeGroup + 4 * 3 * 16;
    static constexpr int deepHoleGroup = coverGroup + 10 * 4 + 4 * 8;
    static constexpr int wellGroup = deepHoleGroup + 12;
    static constexpr int pieceGroup = wellGroup + 10 * 9;
    static constexpr int slotGroup = pieceGroup + 3 * 8 + 2 * 24;
    static constexpr int sideSlotGroup = slotGroup + 4 * 4 * 7 + 4 * 10 + 4 * 3 * 6;
    static constexpr int streakGroup = sideSlotGroup + 12 * 4 * 5;
    static constexpr int lowGroup = streakGroup + 2 * 8;
    static constexpr int garbageGroup = lowGroup + 7 * 31;
    static constexpr int garbageSize = 10 * 6 + 32 + 24 + 49;
    static constexpr int raceGroup = garbageGroup + 4 * garbageSize;

public:
    static constexpr int count = raceGroup + 5 * 8 + 12;
    /// A match has no use for the patterns of a dig race, and puts its own in their place.
    static constexpr int fightGroup = garbageGroup;

    Patterns(const Situation& situation, const Horizon& horizon)
    {
        takeColumns(situation);
        countGaps();
        addSurface();
        addRows();
        addHoles();
        addPieces(situation, horizon);
        if (situation.digs)
            addGarbage(situation);
        else
            addAttacks(situation, horizon);
        if (situation.fights)
            addFight(situation, *horizon.rules);
    }

    std::span<const std::uint16_t> present() const { return std::span(m_present).first(m_size); }

private:
    using Column = std::uint32_t;
    static constexpr int columns = srs::columns;
    static constexpr int wall = 2; ///< Solid columns on each side.

    void add(int pattern) { m_present[m_size++] = static_cast<std::uint16_t>(pattern); }

    Column column(int x) const { return m_columns[x + wall]; }

    int height(int x) const { return m_heights[x + wall]; }

    bool isFilled(int x, int y) const { return (column(x) >> y & 1) != 0; }

    /// How many cells of a row are empty.
    int gapsIn(int y) const
    {
        return static_cast<int>((m_gaps[0] >> y & 1) | (m_gaps[1] >> y & 1) << 1 |
                                (m_gaps[2] >> y & 1) << 2 | (m_gaps[3] >> y & 1) << 3);
    }

    /// A dig race is seen from its top two rows of garbage, wherever they are.
    void takeColumns(const Situation& situation)
    {
        m_columns.fill(~Column{0});
        m_heights.fill(32);
        for (int x = 0; x < columns; ++x) {
            const Stack::Column whole = situation.stack.columns[x];
            const Stack::Column seen =
                situation.digs ? (whole << 2 | 3) >> situation.garbage : whole;
            m_columns[x + wall] = static_cast<Column>(seen & ((1U << tallest) - 1));
            m_heights[x + wall] = static_cast<int>(std::bit_width(column(x)));
            m_top = std::max(m_top, height(x));
            m_holeRows |= ~column(x) & ((1U << height(x)) - 1);
        }
    }

    /// Adds up the empty cells of all rows at once, in binary.
    void countGaps()
    {
        for (int x = 0; x < columns; ++x) {
            Column carry = ~column(x);
            for (Column& digit : m_gaps) {
                digit ^= carry;
                carry &= ~digit;
            }
        }
    }

    void addSurface()
    {
        int contour = 0; // The last three steps, as digits in base seven.
        int well = 0;
        add(heightGroup + height(0));
        for (int x = 1; x < columns; ++x) {
            add(heightGroup + x * (tallest + 1) + height(x));
            contour = contour % 49 * 7 + std::clamp(height(x) - height(x - 1), -3, 3) + 3;
            if (x >= 3)
                add(contourGroup + (x - 3) * 343 + contour);
            well = height(x) < height(well) ? x : well;
        }
        add(wellGroup + well * 9 + std::min(std::countr_one(rowsWithGaps(1) >> height(well)), 8));
    }

    Column rowsWithGaps(int gaps) const
    {
        Column rows = ~Column{0};
        for (int digit = 0; digit < 4; ++digit)
            rows &= (gaps >> digit & 1) != 0 ? m_gaps[digit] : ~m_gaps[digit];
        return rows;
    }

    void addRows()
    {
        for (int gaps = 1; gaps <= 4; ++gaps)
            for (const int holed : {0, 1})
                if (const Column rows =
                        rowsWithGaps(gaps) & (holed != 0 ? m_holeRows : ~m_holeRows);
                    rows != 0)
                    add(rowGroup + ((gaps - 1) * 2 + holed) * 9 + std::min(std::popcount(rows), 8));
    }

    /// The highest hole of each column, with what lies over it and the room beside it.
    void addHoles()
    {
        int deeper = 0;
        for (int x = 0; x < columns && m_holeRows != 0; ++x) {
            const Column holes = ~column(x) & ((1U << height(x)) - 1);
            if (holes == 0)
                continue;
            const int y = static_cast<int>(std::bit_width(holes)) - 1;
            const int cover = std::min(height(x) - y - 2, 3);
            const int depth = std::min(std::countl_one(holes << (31 - y)), 3) - 1;
            const auto room = [&](int side) {
                return height(x + side) > y       ? static_cast<int>(!isFilled(x + side, y))
                       : height(x + 2 * side) > y ? 2
                                                  : 3;
            };
            add(holeGroup + (cover * 3 + depth) * 16 + room(-1) * 4 + room(1));
            add(coverGroup + x * 4 + cover);
            add(coverGroup + 40 + cover * 8 + std::min(gapsIn(y + 1), 7));
            deeper += std::popcount(holes & ~(holes >> 1)) - 1;
        }
        if (deeper > 0)
            add(deepHoleGroup + std::min(deeper, 11));
    }

    void addPieces(const Situation& situation, const Horizon& horizon)
    {
        add(pieceGroup + indexOf(situation.hold));
        add(pieceGroup + 8 + indexOf(horizon.at(situation.next)));
        add(pieceGroup + 16 + indexOf(horizon.at(situation.next + 1)));
    }

    void addAttacks(const Situation& situation, const Horizon& horizon)
    {
        const int toT = horizon.distanceTo(Tetromino::T, situation.next);
        add(pieceGroup + 24 + std::min(toT, 23));
        add(pieceGroup + 48 + std::min(horizon.distanceTo(Tetromino::I, situation.next), 23));
        add(streakGroup + (situation.streaks.chain > 0 ? 8 : 0) +
            std::min<int>(situation.streaks.combo, 7));
        if (m_top <= 6)
            add(lowGroup + m_top * 31 + situation.stack.cellCount() / 2);
        addSlots(situation.hold == Tetromino::T ? 0 : std::min(1 + toT / 2, 5));
        for (int x = 0; x < columns && m_holeRows != 0; ++x)
            if (const int y = height(x) - 2; y >= 1 && (column(x) >> (y - 1) & 7) == 5) {
                addSideSlot(x, y, -1);
                addSideSlot(x, y, 1);
            }
    }

    /// The makings of T-spin doubles: places for a T that points down, with or without a roof.
    void addSlots(int wait)
    {
        for (int x = 1; x < columns - 1; ++x) {
            const Column left = column(x - 1);
            const Column right = column(x + 1);
            const Column places =
                ~left & ~right & left << 1 & right << 1 & ~Column{0} << (height(x) + 1);
            if (places == 0)
                continue;
            const int y = static_cast<int>(std::bit_width(places)) - 1;
            const auto hasShoulder = [&](int side) {
                return height(x + 2 * side) == y + 1 || height(x + 2 * side) == y + 2;
            };
            const bool isOpen = left >> y == 0 && right >> y == 0;
            const bool isReady = (isFilled(x - 1, y + 1) && right >> y == 0) ||
                                 (isFilled(x + 1, y + 1) && left >> y == 0);
            const int kind = isOpen    ? static_cast<int>(hasShoulder(-1) || hasShoulder(1))
                             : isReady ? 2
                                       : 3;
            const int lower = gapsIn(y - 1) - 1;
            const int upper = gapsIn(y) - 3;
            add(slotGroup + (kind * 4 + std::min(lower, 3)) * 7 + std::min(upper, 6));
            add(slotGroup + 112 + kind * 10 + x);
            add(slotGroup + 152 + (kind * 3 + std::min((lower + upper + 1) / 2, 2)) * 6 + wait);
        }
    }

    /// The makings of a T-spin triple: an upright T whose point is the hole at (x, y).
    void addSideSlot(int x, int y, int side)
    {
        const int stem = x + side;
        const Column over = column(stem) >> (y - 1) & 31;
        if (over != 16 && column(stem) >> (y - 1) != 0)
            return;
        const int back = static_cast<int>(isFilled(stem + side, y + 2)) +
                         static_cast<int>(isFilled(stem + side, y + 1));
        const int kind = ((over != 0 ? 3 : 0) + back) * 2 + (height(x - side) <= y + 2 ? 1 : 0);
        const std::array gaps{gapsIn(y - 1) - 1, gapsIn(y) - 2, gapsIn(y + 1) - 1};
        add(sideSlotGroup + (kind * 4 + static_cast<int>(std::ranges::count(gaps, 0))) * 5 +
            std::min((gaps[0] + gaps[1] + gaps[2] + 1) / 2, 4));
    }

    /// For each of the top rows of garbage: what covers its hole, and what it takes to clear that.
    void addGarbage(const Situation& situation)
    {
        const int rows = std::min<int>(situation.garbage, 4);
        Column covering = 0;
        for (int row = 0; row < rows; ++row) {
            int x = 0;
            while (x < columns - 1 &&
                   (situation.stack.columns[x] >> (situation.garbage - 1 - row) & 1) != 0)
                ++x;
            const Column cover = column(x) & ~Column{3};
            covering |= cover;
            const int group = garbageGroup + row * garbageSize;
            add(group + x * 6 + std::min(std::popcount(cover), 5));
            add(group + 60 + std::min(gapsInRows(cover), 31));
            add(group + 92 + std::min(gapsInRows(covering) / 2, 23));
            const int floor = std::max(height(x), 2);
            if (row < 2)
                add(group + 116 + (std::clamp(height(x - 1) - floor, -2, 4) + 2) * 7 +
                    std::clamp(height(x + 1) - floor, -2, 4) + 2);
        }
        add(raceGroup + rows * 8 + std::min<int>(situation.linesLeft, 7));
        add(raceGroup + 40 + std::clamp(situation.stack.height() - 10, 0, 11));
    }

    /// What is coming in, how much room there is for it, and what a clear is worth by these rules.
    void addFight(const Situation& situation, const ModernRules& rules)
    {
        int group = fightGroup;
        const auto addOneOf = [&](int patterns, int pattern) {
            add(std::exchange(group, group + patterns) + std::min(pattern, patterns - 1));
        };
        const int band = std::min(m_top + situation.risen, tallest) / 2;
        const int centre = std::max({height(3), height(4), height(5), height(6)}) + situation.risen;
        const int league = rules.attack.surges ? 1 : 0;
        addOneOf(12 * 13, band * 13 + std::min<int>(situation.waiting, 12));
        addOneOf(12 * 9, band * 9 + std::min<int>(situation.risen, 8));
        addOneOf(24, centre);
        addOneOf(36, centre + situation.waiting);
        addOneOf(20, situation.garbage);
        addOneOf(24, league * 2 + std::min<int>(situation.streaks.chain, league != 0 ? 21 : 1));
        addOneOf(20, league * 10 + std::min<int>(situation.streaks.combo, 9));

        // The top three shafts: runs of garbage rows that have their hole in one column.
        Column covering = 0;
        for (int shaft = 0, y = std::min<int>(situation.garbage, tallest) - 1; shaft < 3 && y >= 0;
             ++shaft) {
            int x = 0;
            while (x < columns - 1 && isFilled(x, y))
                ++x;
            const int depth = std::min(std::countl_zero(column(x) << (31 - y)), y + 1);
            const Column cover = column(x) & ~Column{0} << situation.garbage;
            covering |= cover;
            addOneOf(5 * 6, std::clamp(depth - 1, 0, 4) * 6 + std::min(std::popcount(cover), 5));
            addOneOf(20, gapsInRows(covering));
            addOneOf(10 * 3, x * 3 + std::min(std::popcount(cover), 2));
            if (const int floor = std::max<int>(height(x), situation.garbage); shaft == 0)
                addOneOf(7 * 7, (std::clamp(height(x - 1) - floor, -2, 4) + 2) * 7 +
                                    std::clamp(height(x + 1) - floor, -2, 4) + 2);
            y -= std::max(depth, 1);
        }
    }

    int gapsInRows(Column rows) const
    {
        int gaps = 0;
        for (int digit = 0; digit < 4; ++digit)
            gaps += std::popcount(m_gaps[digit] & rows) << digit;
        return gaps;
    }

    std::array<Column, columns + 2 * wall> m_columns;
    std::array<int, columns + 2 * wall> m_heights;
    std::array<Column, 4> m_gaps{}; ///< The binary digits of each row's number of empty cells.
    Column m_holeRows = 0;
    int m_top = 0;
    std::size_t m_size = 0;
    std::array<std::uint16_t, 128> m_present; ///< Clearing it would cost a tenth of the search.
};
} // namespace sf::modern
