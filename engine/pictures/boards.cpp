#include "pictures/boards.h"

#include "pictures/lattice.h"
#include "pictures/modern_board.h"
#include "pictures/nes_board.h"
#include "pictures/nes_stacks.h"
#include "pictures/stack.h"
#include "pictures/walls.h"
#include "pixels/nes_well.h"

#include <numeric>
#include <tuple>

namespace sf::pictures {
namespace {
bool isSure(const Reading& reading)
{
    return reading.doubt == Doubt::None;
}

/// Whether there is a board under the grid, though its cells may not be readable.
bool hasSureEdges(const Reading& reading)
{
    return isSure(reading) || reading.doubt == Doubt::UnclearCells ||
           reading.doubt == Doubt::FullRows || reading.doubt == Doubt::Curtain;
}

/// Any box may look like a board with nothing in it.
bool isBare(const Reading& reading)
{
    return reading.current == Tetromino::None && reading.stack.measure().height == 0;
}

/// Neighbouring boards may share a wall, and a grid may reach two rows above its board.
bool isSamePlace(const Grid& one, const Grid& other)
{
    const double across = std::min(one.right, other.right) - std::max(one.left, other.left);
    const double down = std::min(one.bottom, other.bottom) - std::max(one.top, other.top);
    return across > one.cellWidth() / 2 && down > std::min(3, one.rows - 1) * one.cellHeight();
}

bool isTaken(std::span<const Reading> boards, const Grid& grid)
{
    return std::ranges::any_of(boards,
                               [&](const Reading& board) { return isSamePlace(board.grid, grid); });
}

/// Of the readings of one place, keeps the first that is sure, or else the first.
std::vector<Reading> onePerPlace(std::vector<Reading> readings)
{
    std::ranges::stable_sort(readings, std::greater(), isSure);
    std::vector<Reading> boards;
    for (const Reading& reading : readings)
        if (!isTaken(boards, reading.grid))
            boards.push_back(reading);
    return boards;
}

/// The console's own screen is placed most exactly by its frames. Broadcasts draw frames of their
/// own, so there the blocks are believed first.
std::vector<Reading> nesBoardsIn(const Pixels& pixels)
{
    std::vector<Reading> screens;
    std::vector<Reading> framed;
    for (const Grid& well : findNesWells(pixels))
        if (Reading reading = readNesBoard(pixels, well); hasNextBox(pixels, well))
            screens.push_back(std::move(reading));
        else if (reading.doubt == Doubt::Curtain ||
                 (!isBare(reading) && hasNesColours(pixels, reading)))
            framed.push_back(std::move(reading));
    std::vector<Reading> others;
    std::vector<Reading> unplaced;
    for (const NesStack& stack : findNesStacks(pixels)) {
        if (isTaken(screens, stack.grid))
            continue;
        Reading reading = readNesBoard(pixels, stack.grid);
        if (!hasNesBlocks(pixels, reading))
            continue;
        if (!stack.isPlaced)
            reading.doubt = Doubt::UnclearEdges;
        (stack.isPlaced ? others : unplaced).push_back(std::move(reading));
    }
    others.insert(others.end(), framed.begin(), framed.end());
    // The pieces in a next box or in the statistics are no stack.
    for (const Reading& reading : unplaced)
        if (std::ssize(blocksOf(reading.stack)) > std::ptrdiff_t{2} * blocksInPiece)
            others.push_back(reading);
    for (const Reading& reading : onePerPlace(others))
        screens.push_back(reading);
    return screens;
}

/// A grid may have a row too many under the floor: a grey margin, or the empty row that fumen
/// editors draw there for garbage.
Reading readFromFloor(const Pixels& pixels, Grid grid)
{
    Reading whole = readModernBoard(pixels, grid);
    const bool isOnMargin = isMargin(pixels, whole, grid.rows - 1);
    if ((whole.stack.measure().height > 0 && !isOnMargin) || grid.rows == 1)
        return whole;
    grid.bottom -= grid.cellHeight();
    --grid.rows;
    if (isOnMargin)
        return readFromFloor(pixels, grid);
    const Reading above = readModernBoard(pixels, grid);
    // Four blocks alone may be a piece that is about to land.
    return blocksOf(above.stack).size() > blocksInPiece ? above : whole;
}

/// In a small or blurred picture, an NES board may be found only by its lines. Its white blocks
/// would pass for garbage, and its dark ones for a ghost, so both ways of reading it must agree.
Reading asNesIfItIs(const Pixels& pixels, const Reading& modern)
{
    if (!hasSureEdges(modern) || !(hasNesBlocks(pixels, modern) || hasWhitePieces(pixels, modern)))
        return modern;
    Grid grid = modern.grid.withRows(std::min(modern.grid.rows, playedRows));
    grid.style = Style::Nes;
    Reading nes = readNesBoard(pixels, grid);
    if (isSure(nes) && blocksOf(nes.stack).size() != blocksOf(modern.stack).size())
        nes.doubt = Doubt::UnclearCells;
    return nes;
}

/// Lines alone can put the grid a column off, so walls are believed first.
std::vector<Reading> modernBoardsIn(const Pixels& pixels, std::span<const Reading> nesBoards)
{
    std::vector<Grid> grids = findWalls(pixels);
    std::ranges::copy(findLattices(pixels), std::back_inserter(grids));
    std::vector<Reading> readings;
    for (const Grid& grid : grids)
        if (!isTaken(nesBoards, grid))
            readings.push_back(asNesIfItIs(pixels, readFromFloor(pixels, grid)));
    // The pattern within large blocks, or the noise of a JPEG, may make a small grid of its own.
    std::vector<Reading> boards;
    std::ranges::copy_if(readings, std::back_inserter(boards), [&](const Reading& reading) {
        constexpr double farLarger = 1.8;
        return std::ranges::none_of(readings, [&](const Reading& other) {
            return hasSureEdges(other) && isSamePlace(reading.grid, other.grid) &&
                   other.grid.cellWidth() > farLarger * reading.grid.cellWidth();
        });
    });
    return onePerPlace(boards);
}

/// Whether something is likely to be another player's board, and not a box or a pattern.
bool isPeerOf(const Reading& board, const Reading& other)
{
    constexpr double smallestPeer = 0.6; // Spectators' boards are far smaller, and show too little.
    constexpr double sameSize = 0.06;
    const double scale = other.grid.cellWidth() / board.grid.cellWidth();
    if (other.grid.style != board.grid.style || 2 * other.grid.rows < board.grid.rows)
        return false;
    if (hasSureEdges(other))
        return scale > smallestPeer;
    // One that is just like it is counted all the same, so that the others keep their numbers.
    return other.doubt != Doubt::NoStack && std::abs(scale - 1) < sameSize &&
           std::abs(other.grid.bottom - board.grid.bottom) < board.grid.cellHeight() / 2;
}

void sortAsText(std::vector<Reading>& boards)
{
    std::ranges::sort(boards, {}, [](const Reading& board) { return board.grid.bottom; });
    for (auto line = boards.begin(), end = line; line != boards.end(); line = end) {
        end = std::find_if(line + 1, boards.end(), [&](const Reading& board) {
            return std::midpoint(board.grid.top, board.grid.bottom) > line->grid.bottom;
        });
        std::ranges::sort(line, end, {}, [](const Reading& board) { return board.grid.left; });
    }
}
} // namespace

Reading readBoard(const Pixels& pixels, const Grid& grid)
{
    return grid.style == Style::Nes ? readNesBoard(pixels, grid) : readModernBoard(pixels, grid);
}

std::vector<Reading> findBoards(const Pixels& pixels)
{
    std::vector<Reading> boards = nesBoardsIn(pixels);
    const auto isSurelyNes = [&](const Reading& board) {
        return isSure(board) || hasNextBox(pixels, board.grid);
    };
    if (std::ranges::none_of(boards, isSurelyNes))
        std::ranges::copy(modernBoardsIn(pixels, boards), std::back_inserter(boards));
    if (boards.empty())
        return {{.doubt = Doubt::NoBoard}};
    const Reading main = std::ranges::max(boards, {}, [](const Reading& board) {
        return std::tuple(isSure(board), hasSureEdges(board),
                          isSure(board) ? board.grid.cellWidth() * board.grid.rows : 0);
    });
    std::erase_if(boards, [&](const Reading& board) {
        const bool isMain = board.grid.left == main.grid.left && board.grid.top == main.grid.top;
        return !isMain && !(hasSureEdges(main) && isPeerOf(main, board));
    });
    sortAsText(boards);
    return boards;
}
} // namespace sf::pictures
