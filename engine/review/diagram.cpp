#include "review/diagram.h"

#include "coach/line.h"
#include "rules/modern/garbage.h"

#include <ranges>

namespace sf {
Diagram::Diagram(const GameState& state)
    : waiting(garbage::total(state.garbage)), m_cells(state.memory)
{}

Diagram::Diagram(const GameState& state, Continuation way, int pieces) : Diagram(state)
{
    for (int number = 1; number <= std::min<std::ptrdiff_t>(pieces, 1 + std::ssize(way.line));
         ++number) {
        m_cells.removeFullRows();
        for (const Point cell : (number == 1 ? way.move : way.line[number - 2]).piece.cells())
            if (m_cells.contains(cell))
                m_cells[cell] = static_cast<Cell>(number);
    }
}

int Diagram::topRow() const
{
    int top = std::min(m_cells.topRow(), ghost ? ghost->cells().front().y : floor());
    for (const Shape& cells : followers)
        top = std::min<int>(top, std::ranges::min(cells, {}, &Point::y).y);
    return top;
}

bool Diagram::isFilled(int y) const
{
    unsigned cells = m_cells.rowBits(y);
    for (const Shape& follower : followers)
        for (const Point cell : follower)
            cells |= cell.y == y ? 1U << cell.x : 0;
    return std::popcount(cells) == columns();
}

Cell Diagram::stackAt(Point cell) const
{
    return m_cells.contains(cell) && m_cells[cell] >= 'A' ? m_cells[cell] : emptyCell;
}

int Diagram::numberAt(Point cell) const
{
    return m_cells.contains(cell) && m_cells[cell] < 'A' ? m_cells[cell] : 0;
}

bool Diagram::carriesNumber(Point cell) const
{
    const auto cells = m_cells.bytes();
    return numberAt(cell) > 0 &&
           std::ranges::find(cells, m_cells[cell]) - cells.begin() == m_cells.indexOf(cell);
}

int commonTopRow(std::initializer_list<Diagram> diagrams, int fewestRows)
{
    int top = diagrams.begin()->floor() - fewestRows;
    for (const Diagram& diagram : diagrams)
        top = std::min(top, diagram.topRow() - 1);
    return std::max(top, 0);
}

std::vector<Shape> followersOf(const GameState& state, Continuation way, std::size_t count)
{
    std::vector line{way.move.piece};
    for (const Placement& move : way.line.first(std::min(count, way.line.size())))
        line.push_back(move.piece);
    std::vector<Shape> followers;
    for (const PlannedPiece& planned : layOut(state.memory, line) | std::views::drop(1))
        followers.push_back(planned.cells);
    return followers;
}

} // namespace sf
