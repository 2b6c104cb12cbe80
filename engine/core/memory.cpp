#include "core/memory.h"

#include <bit>
#include <cstring>

namespace sf {
void Memory::write(Piece piece)
{
    for (const Point cell : piece.cells())
        if (cell.y >= 0 || m_size.ceiling == Ceiling::Wraps)
            (*this)[cell] = cellOf(piece.type);
}

bool Memory::isRowFull(int y) const
{
    return std::memchr(&m_cells[indexOf({0, y})], emptyCell, columns()) == nullptr;
}

unsigned Memory::rowBits(int y) const
{
    const int start = indexOf({0, y});
    unsigned bits = 0;
    for (int x = 0; x < columns(); ++x)
        bits |= static_cast<unsigned>(m_cells[start + x] != emptyCell) << x;
    return bits;
}

void Memory::sink(int count)
{
    std::memmove(&m_cells[columns()], m_cells.data(), count);
    std::fill_n(m_cells.begin(), columns(), emptyCell);
}

std::uint64_t Memory::removeFullRows()
{
    std::uint64_t removed = 0;
    for (int y = topRow(); y < rows(); ++y)
        if (isRowFull(y)) {
            removeRow(y);
            removed |= std::uint64_t{1} << y;
        }
    return removed;
}

void Memory::insertRow(int y)
{
    const int start = indexOf({0, y});
    std::memmove(m_cells.data(), &m_cells[columns()], start);
    std::fill_n(m_cells.begin() + start, columns(), emptyCell);
}

int Memory::topRow() const
{
    constexpr std::array<Cell, 8> blank{};
    const int end = columns() * rows();
    int index = 0;
    while (index + 8 <= end && std::memcmp(&m_cells[index], blank.data(), blank.size()) == 0)
        index += 8;
    while (index < end && m_cells[index] == emptyCell)
        ++index;
    return index / columns();
}

StackShape Memory::measure() const
{
    const int top = topRow();
    unsigned covered = 0;
    int holes = 0;
    for (int y = top; y < rows(); ++y) {
        const unsigned row = rowBits(y);
        holes += std::popcount(covered & ~row);
        covered |= row;
    }
    return {static_cast<std::int16_t>(rows() - top), static_cast<std::int16_t>(holes)};
}
} // namespace sf
