#include "rules/classic/practice_field.h"

#include "rules/classic/cartridge.h"

#include <vector>

namespace sf::classic {
namespace {
/// Three rows of three columns, from the top. The stack goes on to the left as high as its left
/// column, and to the right for `rightRows`.
struct Slot {
    Routine routine;
    Tetromino piece;
    std::string_view cells;
    int rightRows;
};

constexpr std::array slots{Slot{Routine::Tucks, Tetromino::T, "...#.....", 0},
                           Slot{Routine::Tucks, Tetromino::L, "...#.....", 0},
                           Slot{Routine::Tucks, Tetromino::I, "...#.....", 0},
                           Slot{Routine::Spins, Tetromino::T, "#.....#.#", 2},
                           Slot{Routine::Spins, Tetromino::J, "#.....#..", 2},

                           Slot{Routine::Spins, Tetromino::Z, "#.....#..", 2},
                           Slot{Routine::TSpins, Tetromino::T, "#.....#.#", 2}};

/// A Z has only one upright position, so its spin has no mirror image.
bool hasMirrorImage(const Slot& slot)
{
    return slot.piece != Tetromino::Z;
}

/// Each slot of the routine, and whether it is mirrored.
std::vector<std::pair<Slot, bool>> slotsOf(Routine routine)
{
    std::vector<std::pair<Slot, bool>> found;
    for (Slot slot : slots) {
        if (slot.routine != routine)
            continue;
        found.emplace_back(slot, false);
        if (hasMirrorImage(slot)) {
            slot.piece = mirrored(slot.piece);
            found.emplace_back(slot, true);
        }
    }
    return found;
}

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
    if (hasSetUps(setup))
        return;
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

Tetromino drawForSetUp(GameState& state)
{
    const auto all = slotsOf(state.setup.classic.routine);
    return all[state.random.below(static_cast<int>(all.size()))].first.piece;
}

void buildSetUp(GameState& state)
{
    auto fitting = slotsOf(state.setup.classic.routine);
    std::erase_if(fitting,
                  [&](const auto& entry) { return entry.first.piece != state.piece.type; });
    Memory& board = state.memory;
    board.clear();
    if (fitting.empty())
        return;
    const auto [slot, isMirrored] = fitting[state.random.below(static_cast<int>(fitting.size()))];
    // Further over, the piece would have no room to come down, or could clear the overhang away.
    const int left = 1 + state.random.below(5);
    const int leftRows = slot.cells.front() == '#' ? 3 : 2;
    for (int row = 0; row < 3; ++row)
        for (int x = 0; x < board.columns(); ++x)
            if (x < left       ? row < leftRows
                : x < left + 3 ? slot.cells[3 * (2 - row) + x - left] == '#'
                               : row < slot.rightRows)
                board[{isMirrored ? board.columns() - 1 - x : x, board.rows() - 1 - row}] =
                    garbageCell;
}

} // namespace sf::classic
