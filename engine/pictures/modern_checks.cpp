#include "pictures/modern_checks.h"

#include "pictures/colours.h"
#include "pictures/sampling.h"
#include "pictures/stack.h"

namespace sf::pictures {
namespace {
/// Two cells of one colour differ by less, in spite of compression and a see-through board.
constexpr int sameColour = 32;
/// In cells. So far a wall may be from the side of the grid.
constexpr double wallGlow = 0.3;

int coloursApart(Colour one, Colour other)
{
    return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                     std::abs(one.blue - other.blue)});
}

class ModernLook {
public:
    ModernLook(const Pixels& pixels, const Reading& reading, const Memory& seen)
        : m_pixels(pixels), m_reading(reading), m_grid(reading.grid), m_stack(reading.stack),
          m_seen(seen), m_blocks(blocksOf(m_stack)), m_top(std::max(m_grid.rows - playedRows, 0))
    {
        std::vector<Colour> empties;
        for (int y = m_top; y < m_grid.rows; ++y)
            for (int x = 0; x < Grid::columns; ++x)
                if (seen[{x, y}] == emptyCell)
                    empties.push_back(at({x, y}));
        std::ranges::sort(empties, {}, [](Colour colour) { return colour.value(); });
        if (!empties.empty())
            m_background = empties[empties.size() / 2];
        for (const Point block : m_blocks)
            m_blockColours.push_back(at(block));
    }

    /// Under a grid that is off, cells are partly lit and partly dark.
    bool hasMixedCells() const
    {
        constexpr int mostInGhost = blocksInPiece; // An outlined ghost is mixed too.
        constexpr int blocksForOneMore = 12;       // So is a block under text.
        constexpr int mostInRow = 3;               // More is a banner or a frame.
        int mixed = 0;
        for (int y = std::max(m_stack.topRow() - 1, 0); y < m_grid.rows; ++y) {
            int mixedBlocks = 0;
            for (int x = 0; x < Grid::columns; ++x)
                if (isMixed({x, y})) {
                    ++mixed;
                    mixedBlocks += m_stack[{x, y}] != emptyCell ? 1 : 0;
                }
            if (mixedBlocks > mostInRow)
                return true;
        }
        return mixed > mostInGhost + std::ssize(m_blocks) / blocksForOneMore;
    }

    /// Under a grid that is only a little off, blocks reach into the empty cells beside them.
    bool blocksSpillOver() const
    {
        constexpr double rounding = 0.13; // In cells. So far blur and a grid's fit may take them.
        constexpr int mostInGhost = 2;    // Its outline may have the colour of a block.
        constexpr int edgesForOneMore = 10;
        const double reach = 0.5 + std::max(rounding, 1.5 / m_grid.cellWidth());
        int edges = 0;
        int spills = 0;
        for (const Point block : m_blocks)
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                if (!m_seen.contains(block + step) || m_seen[block + step] != emptyCell)
                    continue;
                const Colour beyond = colourAt(m_pixels, m_grid, block.x + 0.5 + reach * step.x,
                                               block.y + 0.5 + reach * step.y);
                ++edges;
                if (2 * coloursApart(beyond, at(block)) < coloursApart(beyond, at(block + step)))
                    ++spills;
            }
        return spills > mostInGhost + edges / edgesForOneMore;
    }

    /// With no falling piece to compare it with, one grey piece on a coloured stack may be either
    /// a ghost or blocks.
    bool mayHoldGreyGhost() const
    {
        std::vector<Point> grey = m_blocks;
        std::erase_if(grey, [&](Point cell) {
            return m_stack[cell] != garbageCell || isInGarbageRow(m_stack, cell);
        });
        return m_reading.current == Tetromino::None && pieceOf(grey) != Tetromino::None &&
               grey.size() < m_blocks.size() && !isCovered(m_stack, grey);
    }

    /// Dim cells are left out as the ghost. If they cannot be that, they were dark blocks.
    bool hasLostBlocks() const
    {
        std::vector<Point> dim;
        for (int y = std::max(m_stack.topRow() - 1, m_top); y < m_grid.rows; ++y)
            for (int x = 0; x < Grid::columns; ++x)
                if (m_seen[{x, y}] == emptyCell && !isBackground({x, y}))
                    dim.push_back({x, y});
        const Tetromino shape = pieceOf(dim);
        const bool isAnotherPiece = shape != Tetromino::None &&
                                    m_reading.current != Tetromino::None &&
                                    shape != m_reading.current;
        const auto isDarkGarbage = [&](Point cell) {
            return !isColourful(at(cell)) && isLikeABlock(cell) && !isMixed(cell);
        };
        const bool hasStrayGarbage =
            shape == Tetromino::None && std::ranges::any_of(dim, isDarkGarbage);
        return std::ssize(dim) > blocksInPiece || isAnotherPiece || hasStrayGarbage ||
               isCovered(m_stack, dim);
    }

    /// A meter has a wall between it and the board, which then runs through the grid.
    bool hasWallInside() const
    {
        constexpr int mostWalls = 4; // More are the lines of a bright grid.
        const double pixel = 1 / m_grid.cellWidth();
        int walls = 0;
        bool wasWall = false;
        for (int step = 0; 2 * wallGlow + step * pixel < Grid::columns; ++step) {
            const bool isWall = isWallAt(wallGlow + step * pixel);
            walls += isWall && !wasWall ? 1 : 0;
            wasWall = isWall;
        }
        return walls > 0 && walls <= mostWalls;
    }

    /// Only an I stands in one column, so a bar of another colour is a meter or the page.
    bool hasMeterAt(int x, int inner) const
    {
        const int floor = m_grid.rows - 1;
        const Cell foot = m_stack[{x, floor}];
        if (foot == emptyCell || foot == cellOf(Tetromino::I))
            return false;
        int height = 0;
        for (int y = floor; y >= 0 && m_stack[{x, y}] == foot; --y, ++height)
            if (m_stack[{inner, y}] == foot)
                return false;
        return height >= blocksInPiece;
    }

    /// Whether the stack goes on in a column beside the grid.
    bool goesOnBeside(int x) const
    {
        constexpr double leastShown = 0.3; // Of the column, on either side of its middle.
        if (!isInPicture(m_pixels, m_grid, x + leastShown, 1) ||
            !isInPicture(m_pixels, m_grid, x + 1 - leastShown, 1) || hasWallNear(x < 0 ? 0 : x))
            return false;
        int blocks = 0;
        int others = 0;
        for (int y = m_top; y < m_grid.rows; ++y)
            if (y >= m_stack.topRow() && isLikeABlock({x, y}))
                ++blocks;
            else if (!isBackground({x, y}))
                ++others;
        return blocks > others && (isLikeABlock({x, m_grid.rows - 1}) || blocks > 2);
    }

    /// Where a game draws a grid, that fills the board and ends with it.
    bool linesEndElsewhere() const
    {
        constexpr int faintestGrid = 5; // Less is noise.
        constexpr int fadedOneIn = 4;   // A line beside a wall or a glow may be this much fainter.
        std::array<int, Grid::columns> lines{};
        for (int x = 0; x < Grid::columns; ++x)
            lines[x] = levelLinesIn(x).value_or(0);
        std::ranges::sort(lines);
        const int usual = lines[Grid::columns / 2];
        const auto endsElsewhereAt = [&](int side, int inside, int outside) {
            const bool stopsShort = fadedOneIn * levelLinesIn(inside).value_or(usual) < usual;
            const bool goesOn = isInPicture(m_pixels, m_grid, outside + 0.5, 1) &&
                                2 * levelLinesIn(outside).value_or(0) > usual;
            return (stopsShort || goesOn) && !hasWallNear(side);
        };
        return usual >= faintestGrid &&
               (endsElsewhereAt(0, 0, -1) ||
                endsElsewhereAt(Grid::columns, Grid::columns - 1, Grid::columns));
    }

    /// A frame or a page under the board is the same all along, and a row of the stack is not.
    bool goesOnBelow() const
    {
        constexpr double leastShown = 0.35; // Less may be the floor's own line.
        if (!isInPicture(m_pixels, m_grid, 1, m_grid.rows + leastShown))
            return false;
        int blocks = 0;
        int gaps = 0;
        for (int x = 0; x < Grid::columns; ++x) {
            blocks += isLikeABlock({x, m_grid.rows}) ? 1 : 0;
            gaps += isBackground({x, m_grid.rows}) ? 1 : 0;
        }
        return blocks >= blocksInPiece && gaps > 0 && blocks + gaps >= Grid::columns - 1;
    }

    /// Whether the lowest row is the board's frame: full and of one colour, or wider than the grid.
    bool standsOnFrame() const
    {
        constexpr int mostOfARow = 6;
        const int floor = m_grid.rows - 1;
        const auto fillsFloor = [&](Colour colour) {
            int alike = 0;
            for (int x = 0; x < Grid::columns; ++x)
                alike += m_stack[{x, floor}] != emptyCell &&
                                 coloursApart(at({x, floor}), colour) < sameColour
                             ? 1
                             : 0;
            return alike >= mostOfARow;
        };
        const auto isOutside = [&](int x) {
            return isInPicture(m_pixels, m_grid, x + 0.5, floor) && isColourful(at({x, floor})) &&
                   fillsFloor(at({x, floor}));
        };
        const auto runsOut = [&](int end, int outside) {
            const Colour beyond = at({outside, floor});
            return isInPicture(m_pixels, m_grid,
                               std::lerp(end + 0.5, outside + 0.5, 0.5 + wallGlow), floor) &&
                   m_stack[{end, floor}] != emptyCell && isColourful(beyond) &&
                   isSameHue(beyond, at({end, floor}));
        };
        return isOutside(-1) || isOutside(Grid::columns) ||
               (runsOut(0, -1) && runsOut(Grid::columns - 1, Grid::columns)) ||
               (m_stack.isRowFull(floor) &&
                (fillsFloor(at({0, floor})) || fillsFloor(at({Grid::columns - 1, floor}))));
    }

    /// Whether the picture cuts through blocks above a stack that reaches the grid's top.
    bool goesOnAbove() const
    {
        constexpr double clearOfLine = 0.2;
        if (m_stack.topRow() > 0 || !isInPicture(m_pixels, m_grid, 1, -clearOfLine))
            return false;
        for (int x = 0; x < Grid::columns; ++x)
            if (isBlockColour(colourAt(m_pixels, m_grid, x + 0.5, -clearOfLine)))
                return true;
        return false;
    }

private:
    Colour at(Point cell) const { return colourOf(m_pixels, m_grid, cell); }

    bool isBackground(Point cell) const
    {
        return coloursApart(at(cell), m_background) < sameColour;
    }

    bool isBlockColour(Colour colour) const
    {
        return std::ranges::any_of(
            m_blockColours, [&](Colour block) { return coloursApart(block, colour) < sameColour; });
    }

    bool isLikeABlock(Point cell) const
    {
        return isPlainBlock(m_pixels, m_grid, cell) && !isBackground(cell) &&
               (isColourful(at(cell)) || isBlockColour(at(cell)));
    }

    bool isMixed(Point cell) const
    {
        constexpr double outline = 0.12;
        constexpr int mostShading = 70; // Within one block of a shaded skin.
        constexpr int mostStraySamples = samplesAcross + 1;
        const Colour usual = at(cell);
        return std::ranges::count_if(
                   samplesOf(m_pixels, m_grid, cell, outline, 1 - outline), [&](Colour colour) {
                       return std::abs(colour.value() - usual.value()) > mostShading ||
                              std::abs(colour.chroma() - usual.chroma()) > mostShading;
                   }) > mostStraySamples;
    }

    /// How far the lines between a column's empty cells usually stand out, if it has enough of
    /// them.
    std::optional<int> levelLinesIn(int x) const
    {
        constexpr std::size_t leastLines = 3;
        constexpr double reach = 0.12; // In cells. The grid's fit is no better.
        const double pixel = 1 / m_grid.cellHeight();
        std::vector<int> lines;
        for (int y = m_top + 1; y < m_grid.rows; ++y) {
            if (!isBackground({x, y - 1}) || !isBackground({x, y}))
                continue;
            const auto lightAt = [&](double down) {
                return colourAt(m_pixels, m_grid, x + 0.5, y + down).luminance();
            };
            int line = 0;
            for (int step = 0; step * pixel <= 2 * reach + pixel; ++step)
                line = std::max(line, std::abs(lightAt(step * pixel - reach - pixel / 2) -
                                               (lightAt(-0.5) + lightAt(0.5)) / 2));
            lines.push_back(line);
        }
        std::ranges::sort(lines);
        return lines.size() >= leastLines ? std::optional(lines[lines.size() / 2]) : std::nullopt;
    }

    bool hasWallNear(int side) const
    {
        const double pixel = 1 / m_grid.cellWidth();
        for (int step = 0; step * pixel < 2 * wallGlow; ++step)
            if (isWallAt(side - wallGlow + step * pixel))
                return true;
        return false;
    }

    /// Whether a bright line runs through nearly all the empty cells at `x`, in cells.
    bool isWallAt(double x) const
    {
        constexpr int dimmestWall = 60; // Against the background. A grid's lines are fainter.
        constexpr int leastRows = 5;    // An outlined ghost may have four.
        const int column = static_cast<int>(x);
        int rows = 0;
        int lit = 0;
        for (int y = m_top; y < m_grid.rows; ++y) {
            const auto isEmpty = [&](int near) {
                return m_seen[{std::clamp(near, 0, Grid::columns - 1), y}] == emptyCell;
            };
            if (!isEmpty(column) || !isEmpty(static_cast<int>(std::lround(x)) - 1) ||
                !isEmpty(static_cast<int>(std::lround(x))))
                continue;
            ++rows;
            lit += coloursApart(colourAt(m_pixels, m_grid, x, y + 0.5), m_background) > dimmestWall
                       ? 1
                       : 0;
        }
        return lit >= leastRows && 3 * lit >= 2 * rows;
    }

    const Pixels& m_pixels;
    const Reading& m_reading;
    const Grid& m_grid;
    const Memory& m_stack;
    const Memory& m_seen;
    std::vector<Point> m_blocks;
    std::vector<Colour> m_blockColours;
    int m_top; ///< Rows above this one may lie above the board.
    Colour m_background;
};
} // namespace

Doubt doubtAboutLook(const Pixels& pixels, const Reading& reading, const Memory& seen)
{
    const ModernLook look(pixels, reading, seen);
    constexpr int last = Grid::columns - 1;
    if (look.hasWallInside() || look.hasMeterAt(0, 1) || look.hasMeterAt(last, last - 1) ||
        look.goesOnBeside(-1) || look.goesOnBeside(last + 1) || look.goesOnBelow() ||
        look.standsOnFrame() || look.linesEndElsewhere())
        return Doubt::UnclearEdges;
    if (look.goesOnAbove())
        return Doubt::CutOff;
    constexpr double smallestCell = 9; // In pixels. With fewer, a wall blurs into the blocks.
    return reading.grid.cellWidth() < smallestCell || look.hasMixedCells() ||
                   look.blocksSpillOver() || look.hasLostBlocks() || look.mayHoldGreyGhost()
               ? Doubt::UnclearCells
               : Doubt::None;
}
} // namespace sf::pictures
