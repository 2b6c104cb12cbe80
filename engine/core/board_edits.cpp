#include "core/board_edits.h"

#include "core/error.h"

namespace sf {
namespace {
std::span<Cell> rowOf(Memory& board, int y)
{
    return board.bytes().subspan(board.indexOf({0, y}), board.columns());
}

} // namespace

void fillRow(Memory& board, Point hole, Cell cell)
{
    std::ranges::replace(rowOf(board, hole.y), emptyCell, cell);
    board[hole] = emptyCell;
}

void insertEmptyRow(Memory& board, int y)
{
    if (board.topRow() == 0)
        throw Error("there is no room for another row");
    board.insertRow(y);
}

void shiftRow(Memory& board, int y, int direction)
{
    const std::span<Cell> row = rowOf(board, y);
    std::ranges::rotate(row, direction > 0 ? row.end() - 1 : row.begin() + 1);
}

void mirror(Position& position)
{
    for (int y = 0; y < position.board.rows(); ++y)
        std::ranges::reverse(rowOf(position.board, y));
    for (Cell& cell : position.board.bytes())
        if (const auto type = tetrominoFromLetter(cell))
            cell = cellOf(mirrored(*type));
    position.current = mirrored(position.current);
    position.hold = mirrored(position.hold);
    std::ranges::transform(position.queue, position.queue.begin(), mirrored);
}

Memory withColumns(const Memory& board, int columns)
{
    if (columns == board.columns())
        return board;
    if (columns * board.rows() > Memory::capacity)
        throw Error("the board would be too large");
    Memory result({static_cast<std::uint8_t>(columns), board.size().rows, board.size().ceiling});
    for (int y = 0; y < board.rows(); ++y)
        for (int x = 0; x < board.columns(); ++x)
            if (x < columns)
                result[{x, y}] = board[{x, y}];
            else if (board[{x, y}] != emptyCell)
                throw Error("there are cells in the columns that would go");
    return result;
}

Piece nudgedInside(const Memory& board, Piece piece)
{
    for (std::size_t index = 0; index < 4; ++index) {
        const Point cell = piece.cells()[index];
        piece = piece.moved(std::clamp(cell.x, 0, board.columns() - 1) - cell.x,
                            std::clamp(cell.y, 0, board.rows() - 1) - cell.y);
    }
    return piece;
}
} // namespace sf
