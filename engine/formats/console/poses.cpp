#include "formats/console/poses.h"

namespace sf::console {

std::optional<Cells> cellsInView(Piece piece)
{
    Cells cells;
    for (const Point cell : piece.cells()) {
        if (cell.x < 0 || cell.x >= columns || cell.y >= rows)
            return std::nullopt;
        if (cell.y >= 0)
            cells.set(cell.y * columns + cell.x);
    }
    return cells;
}

namespace {
int firstOf(const Cells& cells)
{
    int index = 0;
    while (index < columns * rows && !cells[index])
        ++index;
    return index;
}

/// All that a piece can do on the board, by the first cell that it shows.
const std::vector<std::vector<Pose>>& posesByFirstCell()
{
    static const auto table = [] {
        std::vector<std::vector<Pose>> poses(columns * rows + 1);
        for (const Tetromino type : tetrominoes)
            for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, type).turns; ++turn)
                for (int index = 0; index < columns * rows; ++index) {
                    const Piece piece = Piece::at(type, ShapeSet::Cartridge, turn,
                                                  {index % columns, index / columns});
                    if (const auto cells = cellsInView(piece))
                        poses[firstOf(*cells)].push_back(
                            {piece, *cells, cellsInView(piece.moved(0, 1))});
                }
        return poses;
    }();
    return table;
}

Cells fullRowsAmong(const Cells& cells, int first, int end)
{
    Cells full;
    for (int row = std::max(first, 0); row < std::min(end, rows); ++row)
        if (const Cells whole = rowsFrom(row, row + 1); (cells & whole) == whole)
            full |= whole;
    return full;
}
} // namespace

Cells filledCellsOf(const Screen& screen)
{
    Cells cells;
    for (int index = 0; index < columns * rows; ++index)
        if (screen.colourAt(index) != 0)
            cells.set(index);
    return cells;
}

Cells rowsFrom(int first, int end)
{
    static const auto above = [] {
        std::array<Cells, rows + 1> table;
        for (std::size_t row = 1; row < table.size(); ++row)
            table[row] = ~Cells() >> columns * (rows - row);
        return table;
    }();
    return above[std::min(end, rows)] ^ above[std::min({first, end, rows})];
}

int topRowOf(const Cells& cells)
{
    int row = 0;
    while (row < rows && (cells & rowsFrom(row, row + 1)).none())
        ++row;
    return row;
}

Cells fullRowsOf(const Cells& cells)
{
    return fullRowsAmong(cells, 0, rows);
}

std::vector<Piece> piecesShowing(const Cells& cells)
{
    std::vector<Piece> pieces;
    for (const Pose& pose : posesByFirstCell()[firstOf(cells)])
        if (pose.cells == cells)
            pieces.push_back(pose.piece);
    return pieces;
}

std::vector<const Pose*> posesWithin(const Cells& cells, Tetromino type)
{
    std::vector<const Pose*> poses;
    for (int index = 0; index < columns * rows; ++index)
        if (cells[index])
            for (const Pose& pose : posesByFirstCell()[index])
                if (pose.piece.type == type && (pose.cells & ~cells).none())
                    poses.push_back(&pose);
    return poses;
}

std::vector<Landing> landingsOn(const Cells& stack)
{
    std::vector<Landing> landings;
    const std::size_t highest = std::size_t{columns} * std::max(topRowOf(stack) - 4, 0);
    for (const std::vector<Pose>& poses : std::span(posesByFirstCell()).subspan(highest))
        for (const Pose& pose : poses) {
            if ((pose.cells & stack).any() || (pose.oneLower && (*pose.oneLower & stack).none()))
                continue;
            Cells after = stack | pose.cells;
            const Cells full = fullRowsAmong(after, pose.piece.y - 2, pose.piece.y + 2);
            for (int row = 0; row < rows && full.any(); ++row)
                if (full[std::size_t{columns} * row])
                    after =
                        (after & rowsFrom(0, row)) << columns | (after & rowsFrom(row + 1, rows));
            landings.push_back({&pose, after, full});
        }
    return landings;
}
} // namespace sf::console
