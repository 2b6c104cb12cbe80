#include "pictures/cells.h"

#include "pictures/colours.h"
#include "pictures/side_pieces.h"
#include "pixels/nes_well.h"

#include <cmath>
#include <numeric>

namespace sf::pictures {
namespace {
constexpr int samplesAcross = 5;
using Samples = std::array<Colour, std::size_t{samplesAcross} * samplesAcross>;

/// From `low` to `high` of the way across and down a cell.
Samples samplesOf(const Pixels& pixels, const Grid& grid, double x, double y, double low,
                  double high)
{
    Samples samples;
    const auto share = [&](int step) { return low + (high - low) * (step + 0.5) / samplesAcross; };
    for (int index = 0; index < std::ssize(samples); ++index)
        samples[index] = pixels.at(
            static_cast<int>(grid.left + (x + share(index % samplesAcross)) * grid.cellWidth()),
            static_cast<int>(grid.top + (y + share(index / samplesAcross)) * grid.cellHeight()));
    return samples;
}

/// Near the median, so that text or a pattern over a cell does not count.
Colour colourOf(const Pixels& pixels, const Grid& grid, int x, int y)
{
    Samples samples = samplesOf(pixels, grid, x, y, 0.2, 0.8);
    constexpr std::size_t rank = Samples().size() * 3 / 5;
    const auto median = [&](std::uint8_t Colour::*channel) {
        std::ranges::nth_element(samples, samples.begin() + rank, {}, channel);
        return samples[rank].*channel;
    };
    return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

constexpr int dimmestNesBlock = 46;
constexpr int unclearBrightness = 14; ///< This near to the dimmest block, a cell could be either.

/// The curtain comes from the top. It is striped, so it may be dimmer than any block.
bool isCurtained(const Pixels& pixels, const Grid& grid)
{
    for (int x = 0; x < Grid::columns; ++x)
        if (NesScreen(grid).brightnessOf(pixels, x, 0) <= dimmestNesBlock - unclearBrightness)
            return false;
    return true;
}

/// The piece that four cells are, in any turn.
Tetromino typeOf(std::vector<Point> cells)
{
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    for (const Tetromino type : tetrominoes)
        for (int turn = 0; turn < 4 && cells.size() == 4; ++turn) {
            const Shape& shape = shapeOf(ShapeSet::Srs, type, turn);
            const Point offset{cells[0].x - shape[0].x, cells[0].y - shape[0].y};
            if (std::ranges::equal(cells, shape, {}, {}, [&](Point cell) { return cell + offset; }))
                return type;
        }
    return Tetromino::None;
}

std::vector<Point> takeGroupAt(Memory& board, Point start)
{
    std::vector<Point> group{start};
    board[start] = emptyCell;
    for (std::size_t index = 0; index < group.size(); ++index)
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            if (const Point cell = group[index] + step;
                board.contains(cell) && board[cell] != emptyCell) {
                board[cell] = emptyCell;
                group.push_back(cell);
            }
    return group;
}

/// The falling piece is the highest four cells that hang in the open air.
void setPieceApart(Reading& reading)
{
    Memory& stack = reading.stack;
    Memory left = stack;
    const auto isUnderStack = [&](Point cell) {
        while (--cell.y >= 0 && stack.rowBits(cell.y) != 0)
            if (stack[cell] != emptyCell && std::ranges::count(reading.currentCells, cell) == 0)
                return true;
        return false;
    };
    for (int index = 0; index < stack.rows() * stack.columns(); ++index) {
        if (left[left.pointOf(index)] == emptyCell)
            continue;
        const std::vector<Point>& group = reading.currentCells =
            takeGroupAt(left, left.pointOf(index));
        if (std::ranges::max(group, {}, &Point::y).y + 1 < stack.rows() &&
            typeOf(group) != Tetromino::None && std::ranges::none_of(group, isUnderStack)) {
            reading.current = typeOf(group);
            for (const Point cell : group)
                stack[cell] = emptyCell;
            return;
        }
    }
    reading.currentCells.clear();
}

/// Whatever lies above an empty row is no part of the stack. Returns how many blocks of a piece's
/// kind that was: text and shaded rows are grey.
int clearTheAir(Reading& reading)
{
    Memory& stack = reading.stack;
    int top = stack.rows();
    while (top > 0 && stack.rowBits(top - 1) != 0)
        --top;
    while (reading.grid.style == Style::Modern && top + 1 < stack.rows() && isGreyRow(stack, top))
        ++top;
    const auto air = stack.bytes().first(static_cast<std::size_t>(top) * stack.columns());
    const auto blocks = std::ranges::count_if(air, [&](Cell cell) {
        return cell != emptyCell && (cell != garbageCell || reading.grid.style == Style::Nes);
    });
    std::ranges::fill(air, emptyCell);
    return static_cast<int>(blocks);
}

/// Whether a cell is partly lit and partly dark, as it is under a grid that is off.
bool isUnclear(const Pixels& pixels, const Reading& reading, Point cell)
{
    const Grid& grid = reading.grid;
    if (grid.style == Style::Nes)
        return std::abs(NesScreen(grid).brightnessOf(pixels, cell.x, cell.y) - dimmestNesBlock) <
               unclearBrightness;
    const Colour usual = colourOf(pixels, grid, cell.x, cell.y);
    const Samples samples = samplesOf(pixels, grid, cell.x, cell.y, 0.12, 0.88);
    return std::ranges::count_if(samples, [&](Colour colour) {
               return std::abs(colour.value() - usual.value()) > 70 ||
                      std::abs(colour.chroma() - usual.chroma()) > 70;
           }) >= 7;
}

/// Whether one side's column is empty, while the stack seems to go on beyond the other side.
bool isAColumnOff(const Pixels& pixels, const Reading& reading)
{
    const Memory& stack = reading.stack;
    const int floor = stack.rows() - 1;
    unsigned columns = 0;
    for (int y = 0; y <= floor; ++y)
        columns |= stack.rowBits(y);
    const auto goesOn = [&](int outside, int farSide) {
        const Colour colour = colourOf(pixels, reading.grid, outside, floor);
        return (columns >> farSide & 1) == 0 && colour.value() > 110 && colour.chroma() > 70 &&
               isPlainBlock(pixels, reading.grid, outside, floor) &&
               reading.grid.left + outside * reading.grid.cellWidth() > -2 &&
               reading.grid.left + (outside + 1) * reading.grid.cellWidth() < pixels.width + 2;
    };
    return goesOn(-1, Grid::columns - 1) || goesOn(Grid::columns, 0);
}

Doubt doubtAbout(const Pixels& pixels, const Reading& reading, int blocksInAir)
{
    const Memory& stack = reading.stack;
    int blocks = 0;
    int unclear = 0;
    int fullRows = 0;
    for (int y = std::max(stack.topRow() - 1, 0); y < stack.rows(); ++y) {
        blocks += std::popcount(stack.rowBits(y));
        fullRows += stack.isRowFull(y) ? 1 : 0;
        for (int x = 0; x < stack.columns(); ++x)
            unclear += isUnclear(pixels, reading, {x, y}) ? 1 : 0;
    }
    const bool isNes = reading.grid.style == Style::Nes;
    // A ghost, or a piece in two places of an interlaced picture, accounts for a few.
    if (isNes ? unclear > 3 : unclear > 4 + blocks / 12 || isAColumnOff(pixels, reading))
        return Doubt::UnclearCells;
    // Any lines would make an empty modern board, but only the NES has its frame.
    const bool showsNothing = blocks == 0 && reading.current == Tetromino::None && !isNes;
    return showsNothing || blocksInAir > 8 || fullRows > 4 || fullRows == stack.rows()
               ? Doubt::NoStack
               : Doubt::None;
}
} // namespace

bool isGreyRow(const Memory& board, int y)
{
    return std::ranges::count(board.bytes().subspan(board.indexOf({0, y}), board.columns()),
                              garbageCell) == board.columns();
}

bool isPlainBlock(const Pixels& pixels, const Grid& grid, int x, int y)
{
    const Samples samples = samplesOf(pixels, grid, x, y, 0.15, 0.85);
    return std::ranges::count_if(samples, [](Colour colour) { return colour.value() > 55; }) >= 23;
}

Reading readCells(const Pixels& pixels, const Grid& grid)
{
    Reading reading{grid, Memory({Grid::columns, static_cast<std::uint8_t>(grid.rows)})};
    std::vector<Colour> colours;
    for (int y = 0; y < grid.rows; ++y)
        for (int x = 0; x < Grid::columns; ++x)
            if (grid.style == Style::Nes)
                reading.stack[{x, y}] =
                    NesScreen(grid).brightnessOf(pixels, x, y) >= dimmestNesBlock ? garbageCell
                                                                                  : emptyCell;
            else
                colours.push_back(colourOf(pixels, grid, x, y));
    if (grid.style == Style::Modern) {
        std::ranges::copy(cellsFor(colours), reading.stack.bytes().begin());
        const std::vector<Tetromino> held = piecesBeside(pixels, grid, Side::Left);
        reading.hold = held.size() == 1 ? held.front() : Tetromino::None;
        reading.queue = piecesBeside(pixels, grid, Side::Right);
    } else if (NesScreen screen(grid); hasNextBox(pixels, grid)) {
        screen.alignCounters(pixels);
        reading.counters = screen.counters(pixels);
        if (const Tetromino next = screen.nextPiece(pixels); next != Tetromino::None)
            reading.queue = {next};
    }
    if (grid.style == Style::Nes && isCurtained(pixels, grid)) {
        reading.doubt = Doubt::Curtain;
        return reading;
    }
    setPieceApart(reading);
    const int blocksInAir = clearTheAir(reading);
    reading.doubt = doubtAbout(pixels, reading, blocksInAir);
    return reading;
}
} // namespace sf::pictures
