#include "rules/classic/practice_field.h"

namespace sf::classic {
namespace {
/// Four rows that are ready for a tetris at the wall, and the tower beside that well.
void buildTower(Memory& board, const ClassicSetup& setup)
{
    const bool isLeft = setup.tower == Tower::Left;
    board.clear();
    for (int fromWall = 1; fromWall < board.columns(); ++fromWall)
        for (int row = 1; row <= (fromWall == 1 ? setup.towerHeight : 4); ++row)
            board[{isLeft ? fromWall : board.columns() - 1 - fromWall, board.rows() - row}] =
                garbageCell;
}
} // namespace

void buildPracticeField(GameState& state)
{
    const ClassicSetup& setup = state.setup.classic;
    Memory& board = state.memory;
    if (hasTower(setup))
        return buildTower(board, setup);
    // An edit removes full rows, the floor's too, so the stack may have to be lifted again.
    for (int y = board.rows() - 1; y >= board.rows() - setup.floor; --y)
        if (!board.isRowFull(y)) {
            board.insertRow(y);
            std::fill_n(&board[{0, y}], board.columns(), garbageCell);
        }
    // An odd column goes to the left, so that the well stays at the right.
    for (int y = 0; y < board.rows(); ++y)
        for (int wall = 0; wall < setup.walls; ++wall)
            board[{wall % 2 == 0 ? wall / 2 : board.columns() - 1 - wall / 2, y}] = garbageCell;
}
} // namespace sf::classic
