#include "core/memory.h"

#include <cstring>

namespace sf {
namespace {
/// A bit for each of eight cells that is not empty, all tested at once.
unsigned filledBits(const Cell* cells)
{
    constexpr std::uint64_t lowBits = 0x7f7f'7f7f'7f7f'7f7f;
    std::uint64_t word = 0;
    std::memcpy(&word, cells, sizeof word);
    const std::uint64_t highBits = (((word & lowBits) + lowBits) | word) & ~lowBits;
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
    return static_cast<unsigned>((highBits >> 7) * gather >> 56);
}
} // namespace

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
    const unsigned bits = filledBits(&m_cells[start]) | filledBits(&m_cells[start + 8]) << 8;
    return bits & ((1U << columns()) - 1);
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
    constexpr std::array<Cell, 32> blank{};
    const int end = columns() * rows();
    int index = 0;
    while (index < end && std::memcmp(&m_cells[index], blank.data(), blank.size()) == 0)
        index += blank.size();
    while (index < end && filledBits(&m_cells[index]) == 0)
        index += 8;
    return index < end
               ? std::min((index + std::countr_zero(filledBits(&m_cells[index]))) / columns(),
                          rows())
               : rows();
}

StackShape Memory::measure() const
{
    const int top = topRow();
    const int holes = countHoles(top, rows(), [this](int y) { return rowBits(y); });
    return {static_cast<std::int16_t>(rows() - top), static_cast<std::int16_t>(holes)};
}
} // namespace sf
