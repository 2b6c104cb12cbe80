#include "review/diagram.h"

namespace sf {
Diagram::Diagram(const Memory& board, Continuation way, int pieces) : m_cells(board)
{
    std::ranges::replace_if(
        m_cells.bytes(), [](Cell cell) { return cell != emptyCell; }, garbageCell);
    for (int number = 1; number <= std::min<std::ptrdiff_t>(pieces, 1 + std::ssize(way.line));
         ++number) {
        m_cells.removeFullRows();
        for (const Point cell : (number == 1 ? way.move : way.line[number - 2]).piece.cells())
            if (m_cells.contains(cell))
                m_cells[cell] = static_cast<Cell>(number);
    }
}

int Diagram::at(Point cell) const
{
    return !m_cells.contains(cell) ? empty : m_cells[cell] == garbageCell ? stack : m_cells[cell];
}

bool Diagram::isHole(Point cell) const
{
    if (at(cell) != empty)
        return false;
    while (--cell.y >= 0)
        if (at(cell) != empty && !m_cells.isRowFull(cell.y))
            return true;
    return false;
}

bool Diagram::carriesNumber(Point cell) const
{
    const auto cells = m_cells.bytes();
    return at(cell) > 0 &&
           std::ranges::find(cells, m_cells[cell]) - cells.begin() == m_cells.indexOf(cell);
}

int commonTopRow(std::initializer_list<Diagram> diagrams, int fewestRows)
{
    int top = diagrams.begin()->floor() - fewestRows;
    for (const Diagram& diagram : diagrams)
        top = std::min(top, diagram.topRow() - 1);
    return std::max(top, 0);
}
} // namespace sf
