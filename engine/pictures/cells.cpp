#include "pictures/cells.h"

#include "pictures/colours.h"

#include <cmath>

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

bool isNesBlock(const Pixels& pixels, const Grid& grid, double x, double y)
{
    int sum = 0;
    for (const Colour colour : samplesOf(pixels, grid, x, y, 0.25, 0.625))
        sum += colour.value();
    return sum > 45 * samplesAcross * samplesAcross;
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

/// The box is two cells to the right of the board. Its piece is centred, so it may be off the grid.
Tetromino nesNextPiece(const Pixels& pixels, const Grid& grid)
{
    for (const double left : {12.5, 13.0, 12.0})
        for (const double top : {8.875, 9.375}) {
            const int columns = static_cast<int>(2 * (14 - left));
            std::vector<Point> cells;
            for (int y = 0; y < (top < 9 ? 2 : 1); ++y)
                for (int x = 0; x < columns; ++x)
                    if (isNesBlock(pixels, grid, left + x, top + y))
                        cells.push_back({x, y});
            const Tetromino type = typeOf(cells);
            const int width = type == Tetromino::I ? 4 : type == Tetromino::O ? 2 : 3;
            if (type != Tetromino::None && width == columns &&
                (type == Tetromino::I) == (top > 9) &&
                grid.left + 16 * grid.cellWidth() <= pixels.width)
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

/// The falling piece is the highest four cells that hang in the air. Whatever else lies above an
/// empty row is no part of the stack either.
void setPieceApart(Reading& reading)
{
    Memory& stack = reading.stack;
    Memory left = stack;
    for (int y = 0; y < stack.rows() && reading.current == Tetromino::None; ++y)
        for (int x = 0; x < stack.columns() && reading.current == Tetromino::None; ++x) {
            if (left[{x, y}] == emptyCell)
                continue;
            const std::vector<Point> group = takeGroupAt(left, {x, y});
            if (std::ranges::max(group, {}, &Point::y).y + 1 < stack.rows() &&
                typeOf(group) != Tetromino::None) {
                reading.current = typeOf(group);
                reading.currentCells = group;
            }
        }
    for (const Point cell : reading.currentCells)
        stack[cell] = emptyCell;
    int top = stack.rows();
    while (top > 0 && stack.rowBits(top - 1) != 0)
        --top;
    std::fill_n(stack.bytes().begin(), top * stack.columns(), emptyCell);
}
} // namespace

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
                reading.stack[{x, y}] = isNesBlock(pixels, grid, x, y) ? garbageCell : emptyCell;
            else
                colours.push_back(colourOf(pixels, grid, x, y));
    if (grid.style == Style::Nes)
        reading.next = nesNextPiece(pixels, grid);
    else
        std::ranges::copy(cellsFor(colours), reading.stack.bytes().begin());
    setPieceApart(reading);
    return reading;
}
} // namespace sf::pictures
