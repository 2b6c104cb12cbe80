#include "pictures/stack.h"

namespace sf::pictures {
namespace {
constexpr std::array<Point, 4> bySide{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Point, 8> bySideOrCorner{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

std::vector<Point> takeGroupAt(Memory& board, Point start, std::span<const Point> steps)
{
    std::vector<Point> group{start};
    board[start] = emptyCell;
    for (std::size_t index = 0; index < group.size(); ++index)
        for (const Point step : steps)
            if (const Point cell = group[index] + step;
                board.contains(cell) && board[cell] != emptyCell) {
                board[cell] = emptyCell;
                group.push_back(cell);
            }
    return group;
}

std::ptrdiff_t greyBlocksIn(const Memory& board, int y)
{
    return std::ranges::count(board.bytes().subspan(board.indexOf({0, y}), board.columns()),
                              garbageCell);
}

/// Cleared rows leave blocks hanging, but beside others that stand, and never most of a stack.
bool mostlyFloats(Memory board)
{
    const std::size_t all = blocksOf(board).size();
    for (int x = 0; x < board.columns(); ++x)
        if (const Point foot{x, board.rows() - 1}; board[foot] != emptyCell)
            takeGroupAt(board, foot, bySideOrCorner);
    return 2 * blocksOf(board).size() > all;
}

/// Rows are full only from when a piece lands in them until they are cleared.
bool hasImpossibleFullRows(const Reading& reading)
{
    std::vector<int> full;
    for (int y = 0; y < reading.stack.rows(); ++y)
        if (reading.stack.isRowFull(y))
            full.push_back(y);
    return !full.empty() &&
           (reading.current != Tetromino::None || full.back() - full.front() >= blocksInPiece ||
            std::ssize(full) == reading.stack.rows());
}
} // namespace

std::vector<Point> blocksOf(const Memory& board)
{
    std::vector<Point> blocks;
    for (int index = 0; index < board.rows() * board.columns(); ++index)
        if (board[board.pointOf(index)] != emptyCell)
            blocks.push_back(board.pointOf(index));
    return blocks;
}

Tetromino pieceOf(std::vector<Point> cells)
{
    constexpr int turns = 4;
    if (cells.size() != blocksInPiece)
        return Tetromino::None;
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    for (const Tetromino type : tetrominoes)
        for (int turn = 0; turn < turns; ++turn) {
            const Shape& shape = shapeOf(ShapeSet::Srs, type, turn);
            const Point offset{cells[0].x - shape[0].x, cells[0].y - shape[0].y};
            if (std::ranges::equal(cells, shape, {}, {}, [&](Point cell) { return cell + offset; }))
                return type;
        }
    return Tetromino::None;
}

bool isGreyRow(const Memory& board, int y)
{
    return greyBlocksIn(board, y) == board.columns();
}

bool isInGarbageRow(const Memory& board, Point cell)
{
    return greyBlocksIn(board, cell.y) > blocksInPiece;
}

bool isCovered(const Memory& board, std::span<const Point> cells)
{
    const auto isAmong = [&](Point cell) { return std::ranges::count(cells, cell) > 0; };
    return std::ranges::any_of(cells, [&](Point cell) {
        while (--cell.y >= 0 && board.rowBits(cell.y) != 0)
            if (board[cell] != emptyCell && !isAmong(cell))
                return true;
        return false;
    });
}

std::vector<std::vector<Point>> piecesInTheAir(const Memory& board)
{
    std::vector<std::vector<Point>> pieces;
    Memory left = board;
    for (const Point start : blocksOf(board)) {
        if (left[start] == emptyCell)
            continue;
        std::vector<Point> group = takeGroupAt(left, start, bySide);
        if (std::ranges::max(group, {}, &Point::y).y + 1 < board.rows() &&
            pieceOf(group) != Tetromino::None && !isCovered(board, group))
            pieces.push_back(std::move(group));
    }
    return pieces;
}

void setPieceApart(Reading& reading, const std::vector<Point>& cells)
{
    reading.current = pieceOf(cells);
    reading.currentCells = cells;
    for (const Point cell : cells)
        reading.stack[cell] = emptyCell;
}

std::vector<Point> clearTheAir(Memory& board)
{
    int top = board.rows();
    while (top > 0 && board.rowBits(top - 1) != 0)
        --top;
    std::vector<Point> air = blocksOf(board);
    std::erase_if(air, [&](Point cell) { return cell.y >= top; });
    for (const Point cell : air)
        board[cell] = emptyCell;
    return air;
}

Doubt doubtAboutStack(const Reading& reading)
{
    if (reading.stack.measure().height > playedRows)
        return Doubt::TooHigh;
    if (hasImpossibleFullRows(reading))
        return Doubt::FullRows;
    return mostlyFloats(reading.stack) ? Doubt::Floating : Doubt::None;
}
} // namespace sf::pictures
