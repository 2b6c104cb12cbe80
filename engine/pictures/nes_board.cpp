#include "pictures/nes_board.h"

#include "pictures/colours.h"
#include "pictures/sampling.h"
#include "pictures/stack.h"
#include "pixels/nes_well.h"

namespace sf::pictures {
namespace {
constexpr double consolePixel = 1.0 / 8; ///< As a share of a cell.

/// A pixel of a block, counted in the console's pixels from its top left corner.
Colour pixelOf(const Pixels& pixels, const Grid& grid, Point cell, double x, double y)
{
    return colourAt(pixels, grid, cell.x + (x + 0.5) * consolePixel,
                    cell.y + (y + 0.5) * consolePixel);
}

bool isWhiteBlock(Colour middle)
{
    constexpr int dimmestWhite = 140; // The grey of level 6 is up to 125.
    return middle.paleness() > dimmestWhite && middle.paleness() > 3 * middle.chroma();
}

/// Under a grid that is off, a cell is partly lit and partly dark. So is one under text.
bool isPartlyLit(const Pixels& pixels, const Grid& grid, const NesCells& cells, Point cell,
                 bool isFilled)
{
    // A bright neighbour glows into an empty cell, so less of that is looked at.
    const double edge = (isFilled ? 0.8 : 1.4) * consolePixel;
    const Samples samples = samplesOf(pixels, grid, cell, edge, 1 - consolePixel - edge);
    constexpr int mostStraySamples = samplesAcross; // One line of them.
    return std::ranges::count_if(samples, [&](Colour colour) {
               return cells.isLit(colour.value()) != isFilled;
           }) > mostStraySamples;
}

/// Whether the dark gaps around a block lie on the grid's lines. They do not in a frame, a meter or
/// another game's blocks.
bool hasGaps(const Pixels& pixels, const Grid& grid, Point cell)
{
    constexpr double brightestGap = 0.93; // Of the block. A small, blurred picture nearly fills it.
    const auto lightAt = [&](double x, double y) {
        return pixels.luminanceNear(
            grid.left + (cell.x + (x + 0.5) * consolePixel) * grid.cellWidth(),
            grid.top + (cell.y + (y + 0.5) * consolePixel) * grid.cellHeight());
    };
    // The frame may glow into the last gap, and the picture may end before it.
    const double across = cell.x + 1 < Grid::columns ? 7 : -1;
    const double down = cell.y + 1 < grid.rows || cell.y == 0 ? 7 : -1;
    const double middle = std::max(lightAt(3, 3), lightAt(2, 2));
    return std::max(lightAt(across, 4), lightAt(4, down)) < brightestGap * middle;
}

/// The console wipes a full row from the middle outwards, and leaves the rows above it hanging. A
/// gap of two may as well be a hole.
bool isBeingWiped(const Memory& stack, int y)
{
    constexpr std::array<unsigned, 3> gaps{0b0001111000, 0b0011111100, 0b0111111110};
    constexpr unsigned wholeRow = (1U << Grid::columns) - 1;
    const unsigned gap = wholeRow & ~stack.rowBits(y);
    return y > 0 && std::ranges::count(gaps, gap) > 0 &&
           2 * std::popcount(gap & stack.rowBits(y - 1)) > std::popcount(gap);
}

/// A counter that the picture cuts through may look like another number.
NesCounters countersOf(const Pixels& pixels, NesScreen screen)
{
    screen.alignCounters(pixels);
    NesCounters counters = screen.counters(pixels);
    const auto keepIfShown = [&](std::optional<int>& counter, double x, double y) {
        if (!isInPicture(pixels, screen.board(), x, y))
            counter.reset();
    };
    // The far corner of each, in cells from the board's top left.
    keepIfShown(counters.score, 17.8, 2);
    keepIfShown(counters.lines, 7, -2.9);
    keepIfShown(counters.level, 15.8, 15.8);
    // From level 30 the cartridge shows rubbish, such as 00. B-type counts its lines down from 25.
    constexpr int linesALevel = 10;
    constexpr int mostBTypeLines = 25;
    if (counters.lines > mostBTypeLines && counters.level < *counters.lines / linesALevel)
        counters.level.reset();
    return counters;
}

/// Reads and checks one board.
class NesBoardReader {
public:
    NesBoardReader(const Pixels& pixels, const Grid& grid)
        : m_pixels(pixels), m_grid(grid), m_screen(grid.withRows(NesCells::rows)),
          m_isWholeScreen(hasNextBox(pixels, m_screen.board())),
          m_cells(m_isWholeScreen ? m_screen.cells(pixels) : m_screen.cellsOfBareBoard(pixels)),
          m_reading{grid, Memory({Grid::columns, static_cast<std::uint8_t>(grid.rows)})}
    {}

    Reading read()
    {
        for (int y = std::max(m_grid.rows - NesCells::rows, 0); y < m_grid.rows; ++y)
            for (int x = 0; x < Grid::columns; ++x)
                if (m_cells.isFilled(indexOf({x, y})))
                    m_reading.stack[{x, y}] = garbageCell;
        if (m_isWholeScreen) {
            m_reading.counters = countersOf(m_pixels, m_screen);
            if (const Tetromino next = m_screen.nextPiece(m_pixels); next != Tetromino::None)
                m_reading.queue = {next};
        }
        if (m_grid.rows >= NesCells::rows && m_cells.showsCurtain()) {
            m_reading.doubt = Doubt::Curtain;
            return m_reading;
        }
        // Broadcasts draw the next piece in the top of the board: smaller, or else above the other.
        std::vector<std::vector<Point>> pieces = piecesInTheAir(m_reading.stack);
        std::erase_if(pieces, [&](const std::vector<Point>& piece) {
            return std::ranges::any_of(piece, [&](Point cell) { return isRagged(cell); });
        });
        if (!pieces.empty())
            setPieceApart(m_reading, pieces.back());
        m_reading.doubt = doubt(clearTheAir(m_reading.stack));
        return m_reading;
    }

private:
    int indexOf(Point cell) const
    {
        return (cell.y + NesCells::rows - m_grid.rows) * NesCells::columns + cell.x;
    }

    bool isRagged(Point cell) const
    {
        return isPartlyLit(m_pixels, m_grid, m_cells, cell, m_cells.isFilled(indexOf(cell)));
    }

    /// A piece that is woven, or half above the top, is left out. A row of the stack is not.
    bool isStackInTheAir(std::vector<Point> air) const
    {
        for (int y = 0; y < m_grid.rows; ++y)
            if (isBeingWiped(m_reading.stack, y))
                return true;
        std::erase_if(
            air, [&](Point cell) { return isRagged(cell) || !hasGaps(m_pixels, m_grid, cell); });
        if (air.empty())
            return false;
        const auto [left, right] = std::ranges::minmax(air, {}, &Point::x);
        // Two places of one piece are no more than a column and two rows apart.
        return std::ssize(air) > std::ptrdiff_t{2} * blocksInPiece ||
               air.back().y - air.front().y > blocksInPiece + 1 ||
               (std::ssize(air) > blocksInPiece && right.x - left.x > blocksInPiece);
    }

    /// How many cells of the row under the grid are lit on one of the console's lines.
    int litBelow(double line) const
    {
        int lit = 0;
        for (int x = 0; x < Grid::columns; ++x)
            lit +=
                m_cells.isLit(pixelOf(m_pixels, m_grid, {x, m_grid.rows}, 3, line).value()) ? 1 : 0;
        return lit;
    }

    bool isCutOff() const
    {
        if (m_grid.rows < NesCells::rows && m_reading.stack.topRow() == 0)
            return true;
        // A floor is lit all along, or not at all. It may be as thin as half a line.
        constexpr int lowestFloor = 3;
        for (int half = -2; half <= 2 * lowestFloor; ++half)
            if (litBelow(half / 2.0) == Grid::columns)
                return false;
        return isInPicture(m_pixels, m_grid, 1, m_grid.rows + 2 * consolePixel) &&
               litBelow(2) > 1 && litBelow(3) > 1;
    }

    Doubt doubt(const std::vector<Point>& air) const
    {
        const Memory& stack = m_reading.stack;
        for (int y = std::max({stack.topRow(), m_grid.rows - NesCells::rows}); y < m_grid.rows; ++y)
            for (int x = 0; x < Grid::columns; ++x)
                if (std::ranges::count(m_reading.currentCells, Point{x, y}) == 0 &&
                    (m_cells.isUnclear(indexOf({x, y})) || isRagged({x, y})))
                    return Doubt::UnclearCells;
        // A dark block between white ones shows no gaps, so two in three will do.
        const std::vector<Point> blocks = blocksOf(stack);
        if (3 * std::ranges::count_if(blocks,
                                      [&](Point cell) { return hasGaps(m_pixels, m_grid, cell); }) <
            2 * std::ssize(blocks))
            return Doubt::UnclearCells;
        if (isStackInTheAir(air))
            return Doubt::Floating;
        // A crop that leaves out the top of the board has little under the floor.
        constexpr int mostRowsBelow = 6;
        if (m_grid.rows < NesCells::rows &&
            isInPicture(m_pixels, m_grid, 1, m_grid.rows + mostRowsBelow))
            return Doubt::UnclearEdges;
        return !m_isWholeScreen && isCutOff() ? Doubt::CutOff : doubtAboutStack(m_reading);
    }

    const Pixels& m_pixels;
    Grid m_grid;
    NesScreen m_screen;
    bool m_isWholeScreen;
    NesCells m_cells;
    Reading m_reading;
};
} // namespace

Reading readNesBoard(const Pixels& pixels, const Grid& grid)
{
    return NesBoardReader(pixels, grid).read();
}

bool hasNesColours(const Pixels& pixels, const Reading& reading)
{
    constexpr int coloursALevel = 2;
    constexpr int hueSpread = 22; // In degrees. Neighbours bleed into a block's colour.
    std::vector<Colour> colours;
    for (const Point cell : blocksOf(reading.stack))
        if (const Colour middle = pixelOf(pixels, reading.grid, cell, 4, 4); isColourful(middle))
            colours.push_back(middle);
    const std::size_t mostStrays = colours.size() / 10;
    for (int taken = 0; taken < coloursALevel && !colours.empty(); ++taken) {
        const auto likeThe = [](Colour model) {
            return [=](Colour other) { return huesApart(hueOf(model), hueOf(other)) <= hueSpread; };
        };
        std::erase_if(colours, likeThe(std::ranges::max(colours, {}, [&](Colour model) {
                          return std::ranges::count_if(colours, likeThe(model));
                      })));
    }
    return colours.size() <= mostStrays;
}

bool hasWhitePieces(const Pixels& pixels, const Reading& reading)
{
    constexpr int palestGarbage = 195;
    constexpr int leastWhite = 2; // One may be a letter that is written over a block.
    const auto isWhitePiece = [&](Point cell) {
        const Colour middle = pixelOf(pixels, reading.grid, cell, 3, 3);
        return isWhiteBlock(middle) && middle.paleness() > palestGarbage &&
               !isInGarbageRow(reading.stack, cell);
    };
    return std::ranges::count_if(blocksOf(reading.stack), isWhitePiece) >= leastWhite &&
           hasNesColours(pixels, reading);
}

bool hasNesBlocks(const Pixels& pixels, const Reading& reading)
{
    constexpr int faintestGlint = 10; // Paler than the rest of the block. Blur leaves this much.
    constexpr int faintestRim = 12;   // More colourful than the white that it surrounds.
    const std::vector<Point> blocks = blocksOf(reading.stack);
    const auto isMarked = [&](Point cell) {
        const auto at = [&](double x, double y) {
            return pixelOf(pixels, reading.grid, cell, x, y);
        };
        if (isWhiteBlock(at(3, 3)))
            return std::max({at(3, 0).chroma(), at(3, 6).chroma(), at(6, 3).chroma()}) >
                   at(3, 3).chroma() + faintestRim;
        // A bevel, unlike a glint, runs on along the top and the side.
        return std::max(at(1, 1).luminance(), at(1.5, 1.5).luminance()) >
               std::max({at(4, 4).luminance(), at(5, 1).luminance(), at(1, 5).luminance()}) +
                   faintestGlint;
    };
    return !blocks.empty() && 2 * std::ranges::count_if(blocks, isMarked) >= std::ssize(blocks) &&
           hasNesColours(pixels, reading);
}
} // namespace sf::pictures
