#include "coach/perfect/tiles.h"

#include "core/puzzle.h"

namespace sf::perfect {
namespace {
using Column = Stack::Column;

Column rowOf(Point cell)
{
    return Column{1} << srs::flipped(cell.y);
}

/// Adds the tiles in which the piece's rows from `row` on, counted from its top, are anywhere below
/// `ceiling`.
void spread(const Problem& problem, Tetromino type, const Shape& shape, Shape cells, int row,
            int ceiling, std::vector<Tile>& tiles)
{
    if (row > shape.back().y) {
        if (const std::optional<Tile> tile = Tile::of({type, cells}))
            tiles.push_back(*tile);
        return;
    }
    for (int y = 0; y < ceiling; ++y) {
        bool isFree = true;
        for (std::size_t index = 0; index < cells.size(); ++index)
            if (shape[index].y == row) {
                cells[index].y = srs::flipped(y);
                isFree = isFree && problem.stack.isFree(cells[index]);
            }
        if (isFree)
            spread(problem, type, shape, cells, row + 1, y, tiles);
    }
}

class Filling {
public:
    explicit Filling(const Tiler& tiler)
        : m_tiler(tiler), m_byFirstCell(std::size_t{srs::columns} * Problem::tallest)
    {
        for (const Tile& tile : tiler.tiles) {
            int first = static_cast<int>(m_byFirstCell.size());
            for (const Point cell : tile.planned().cells)
                first = std::min(first, cell.x * Problem::tallest + srs::flipped(cell.y));
            m_byFirstCell[first].push_back(tile);
        }
    }

    /// Fills the lowest empty cell of the leftmost column that has one.
    void fill(const Problem& problem, PieceCounts counts)
    {
        const auto& columns = problem.stack.columns;
        const auto open = std::ranges::find_if(
            columns, [&](Column column) { return std::countr_one(column) < problem.height; });
        if (open == columns.end())
            return m_tiler.found(m_placed, counts);
        const std::vector<Tile>& tiles =
            m_byFirstCell[(open - columns.begin()) * Problem::tallest + std::countr_one(*open)];
        for (const Tile& tile : tiles) {
            if (m_placed.empty() && m_tiler.progressed)
                m_tiler.progressed(static_cast<int>(&tile - tiles.data()),
                                   static_cast<int>(tiles.size()));
            const PieceCounts more = withOneMore(counts, tile.type());
            if (!tile.fits(problem.stack) || !m_tiler.allows(more) ||
                std::ranges::any_of(m_placed,
                                    [&](const Tile& other) { return tile.deadlocksWith(other); }))
                continue;
            if (const Problem next{tile.addedTo(problem.stack), problem.height};
                next.canBeTiled()) {
                m_placed.push_back(tile);
                fill(next, more);
                m_placed.pop_back();
            }
        }
    }

private:
    const Tiler& m_tiler;
    std::vector<std::vector<Tile>> m_byFirstCell;
    std::vector<Tile> m_placed;
};
} // namespace

Tile::Tile(const PlannedPiece& planned, Piece whole) : m_planned(planned), m_whole(whole)
{
    for (const Point cell : planned.cells)
        m_rows |= rowOf(cell);
    m_across = (rowOf(planned.cells.front()) - rowOf(planned.cells.back())) & ~m_rows;
}

std::optional<Tile> Tile::of(const PlannedPiece& planned)
{
    Shape closed = planned.cells;
    for (int index = static_cast<int>(closed.size()) - 2; index >= 0; --index)
        closed[index].y =
            closed[index + 1].y - (planned.cells[index].y == planned.cells[index + 1].y ? 0 : 1);
    for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, planned.type).turns; ++turn) {
        const Point first = shapeOf(ShapeSet::Srs, planned.type, turn).front();
        const Piece whole = Piece::at(planned.type, ShapeSet::Srs, turn,
                                      {closed.front().x - first.x, closed.front().y - first.y});
        if (whole.cells() == closed)
            return Tile(planned, whole);
    }
    return std::nullopt;
}

std::vector<Tile> Tile::allIn(const Problem& problem)
{
    std::vector<Tile> tiles;
    for (const Tetromino type : tetrominoes)
        for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, type).turns; ++turn)
            for (int x = -2; x < srs::columns + 2; ++x) {
                const Shape shape = Piece::at(type, ShapeSet::Srs, turn, {x, 0}).cells();
                spread(problem, type, shape, shape, shape.front().y, problem.height, tiles);
            }
    return tiles;
}

Tile Tile::mirrored() const
{
    Shape cells = m_planned.cells;
    for (Point& cell : cells)
        cell.x = srs::columns - 1 - cell.x;
    return of({sf::mirrored(type()), inReadingOrder(cells)}).value_or(*this);
}

std::optional<Piece> Tile::after(Column clearedRows) const
{
    if ((m_across & ~clearedRows) != 0)
        return std::nullopt;
    return m_whole.moved(0, std::popcount(clearedRows & (rowOf(m_planned.cells.back()) - 1)));
}

bool Tile::fits(const Stack& field) const
{
    return std::ranges::none_of(
        m_planned.cells, [&](Point cell) { return (field.columns[cell.x] & rowOf(cell)) != 0; });
}

Stack Tile::addedTo(Stack field) const
{
    for (const Point cell : m_planned.cells)
        field.columns[cell.x] |= rowOf(cell);
    return field;
}

void Tiler::fill(const Problem& problem) const
{
    Filling(*this).fill(problem, {});
}
} // namespace sf::perfect
