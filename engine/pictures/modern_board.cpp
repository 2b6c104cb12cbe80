#include "pictures/modern_board.h"

#include "pictures/colours.h"
#include "pictures/modern_checks.h"
#include "pictures/sampling.h"
#include "pictures/side_pieces.h"
#include "pictures/stack.h"

namespace sf::pictures {
namespace {
/// The page that a board lies on may reach into the grid, and fumen editors shade its top rows.
void removeMarginAbove(const Pixels& pixels, Reading& reading)
{
    Memory& board = reading.stack;
    for (int y = 0; y + 1 < board.rows() && (board.rowBits(y) == 0 || isMargin(pixels, reading, y));
         ++y)
        std::ranges::fill(board.bytes().subspan(board.indexOf({0, y}), board.columns()), emptyCell);
}

/// Some games draw the ghost as brightly as a dark block, or in grey. It has the falling piece's
/// shape, right below it, and nothing lies on it.
void removeBrightGhost(const Pixels& pixels, Reading& reading)
{
    constexpr double brightestGhost = 0.72; // Of the falling piece, which TETR.IO lights up.
    Memory& stack = reading.stack;
    std::vector<Point> ghost = reading.currentCells;

    const auto isBlock = [&](Point cell) {
        return stack.contains(cell) && stack[cell] != emptyCell;
    };
    if (ghost.empty())
        return;
    const Colour piece = colourOf(pixels, reading.grid, ghost.front());
    const auto looksFaded = [&](Point cell) {
        const Colour colour = colourOf(pixels, reading.grid, cell);
        return isBlock(cell) && isColourful(piece) &&
               (stack[cell] == garbageCell ||
                (isSameHue(colour, piece) && colour.value() < brightestGhost * piece.value()));
    };
    for (int drop = 0; drop < stack.rows(); ++drop) {
        for (Point& cell : ghost)
            ++cell.y;
        if (std::ranges::all_of(ghost, looksFaded) && !isCovered(stack, ghost) &&
            std::ranges::none_of(ghost, [&](Point cell) { return isInGarbageRow(stack, cell); })) {
            for (const Point cell : ghost)
                stack[cell] = emptyCell;
            return;
        }
    }
}

/// Any lines would make an empty board, and a stray patch of colour a block or two. So it takes a
/// stack, or a whole board with a piece in its own colour.
bool showsPlay(const Reading& reading, const Memory& seen)
{
    return blocksOf(reading.stack).size() >= blocksInPiece ||
           (reading.grid.rows >= playedRows && reading.current != Tetromino::None &&
            std::ranges::all_of(reading.currentCells,
                                [&](Point cell) { return seen[cell] == cellOf(reading.current); }));
}
} // namespace

bool isMargin(const Pixels& pixels, const Reading& reading, int y)
{
    constexpr int faintestGap = 45; // Between blocks. The lines of a grid are fainter.
    constexpr double clearOfWalls = 0.5;
    const Grid& grid = reading.grid;
    const int usual = colourOf(pixels, grid, {Grid::columns / 2, y}).value();
    const double pixel = 1 / grid.cellWidth();
    for (int step = 0; step * pixel < Grid::columns - 2 * clearOfWalls; ++step)
        if (colourAt(pixels, grid, clearOfWalls + step * pixel, y + 0.5).value() <
            usual - faintestGap)
            return false;
    return isGreyRow(reading.stack, y);
}

Reading readModernBoard(const Pixels& pixels, const Grid& grid)
{
    Reading reading{grid, Memory({Grid::columns, static_cast<std::uint8_t>(grid.rows)})};
    std::vector<Colour> colours;
    for (int y = 0; y < grid.rows; ++y)
        for (int x = 0; x < Grid::columns; ++x)
            colours.push_back(colourOf(pixels, grid, {x, y}));
    std::ranges::copy(cellsFor(colours), reading.stack.bytes().begin());
    const std::vector<Tetromino> held = piecesBeside(pixels, grid, Side::Left);
    reading.hold = held.size() == 1 ? held.front() : Tetromino::None;
    reading.queue = piecesBeside(pixels, grid, Side::Right);

    const Memory seen = reading.stack;
    removeMarginAbove(pixels, reading);
    if (const auto pieces = piecesInTheAir(reading.stack); !pieces.empty())
        setPieceApart(reading, pieces.front());
    removeBrightGhost(pixels, reading);
    std::vector<Point> air = clearTheAir(reading.stack);
    std::erase_if(air, [&](Point cell) {
        const bool isAboveBoard = cell.y < grid.rows - playedRows;
        const bool isText = seen[cell] == garbageCell && !isPlainBlock(pixels, grid, cell);
        return isAboveBoard || isText || isGreyRow(seen, cell.y);
    });
    // A piece that is half above the top, and a word such as "TETRIS", make up a few.
    const bool isStackInTheAir = std::ssize(air) > std::ptrdiff_t{2} * blocksInPiece;
    if (!showsPlay(reading, seen))
        reading.doubt = Doubt::NoStack;
    else
        reading.doubt = isStackInTheAir ? Doubt::Floating : doubtAboutLook(pixels, reading, seen);
    if (reading.doubt == Doubt::None)
        reading.doubt = doubtAboutStack(reading);
    return reading;
}
} // namespace sf::pictures
