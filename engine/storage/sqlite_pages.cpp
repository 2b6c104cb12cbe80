#include "storage/sqlite_pages.h"

#include <QSet>

#include <bit>

namespace sf {
namespace {
/// Reads big-endian numbers. Past the end it gives zeros, so that damage cannot lead it astray.
struct ByteCursor {
    QByteArrayView bytes;
    qint64 place = 0;

    quint64 fixed(int size)
    {
        quint64 value = 0;
        for (int i = 0; i < size; ++i, ++place)
            value = value << 8 | (place < bytes.size() ? static_cast<quint8>(bytes[place]) : 0);
        return value;
    }

    /// Seven bits a byte, for as long as the top bit is set.
    qint64 variable()
    {
        quint64 value = 0;
        for (int i = 0; i < 8; ++i) {
            const quint64 byte = fixed(1);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                break;
        }
        return static_cast<qint64>(value);
    }
};

QVariant takeValue(ByteCursor& body, qint64 type)
{
    constexpr std::array integerSizes{0, 1, 2, 3, 4, 6, 8};
    if (type >= 12) {
        const qint64 size = (type - 12) / 2;
        const qint64 start = body.place;
        body.place = std::min<qint64>(start + size, body.bytes.size() + 1);
        if (body.place > body.bytes.size())
            return {};
        const QByteArray bytes = body.bytes.sliced(start, size).toByteArray();
        if (bytes.contains('\0'))
            return {}; // Nothing that is stored has one, so a page of it was wiped.
        return type % 2 == 0 ? QVariant(bytes) : QVariant(QString::fromUtf8(bytes));
    }
    if (type == 7)
        return std::bit_cast<double>(body.fixed(8));
    if (type == 8 || type == 9)
        return type - 8;
    if (type == 0 || type > 9)
        return {};
    const int unusedBits = 64 - 8 * integerSizes[type];
    return static_cast<qint64>(body.fixed(integerSizes[type]) << unusedBits) >> unusedBits;
}

class PageFile {
public:
    explicit PageFile(QByteArrayView file) : m_file(file)
    {
        // The first page may be the damaged one. The library has always used SQLite's default.
        if (const quint64 size = ByteCursor{file, 16}.fixed(2);
            size >= 512 && std::has_single_bit(size))
            m_pageSize = static_cast<qint64>(size);
    }

    void visitRows(const std::function<void(const RawRow&)>& visit) const
    {
        constexpr quint64 tableLeaf = 0x0d;
        const QSet<qint64> free = freePages();
        for (qint64 number = 2; !page(number).isEmpty(); ++number) {
            ByteCursor header{page(number)};
            if (header.fixed(1) != tableLeaf || free.contains(number))
                continue;
            header.place = 3;
            const quint64 cells = std::min<quint64>(header.fixed(2), m_pageSize / 4);
            header.place = 8;
            for (quint64 cell = 0; cell < cells; ++cell)
                visit(rowAt({header.bytes, static_cast<qint64>(header.fixed(2))}));
        }
    }

private:
    /// Pages count from 1. Empty for one that is not in the file.
    QByteArrayView page(qint64 number) const
    {
        return number >= 1 && number * m_pageSize <= m_file.size()
                   ? m_file.sliced((number - 1) * m_pageSize, m_pageSize)
                   : QByteArrayView();
    }

    /// Pages that are no longer in use may still hold deleted rows.
    QSet<qint64> freePages() const
    {
        QSet<qint64> free;
        for (auto trunk = static_cast<qint64>(ByteCursor{m_file, 32}.fixed(4));
             trunk != 0 && !free.contains(trunk);) {
            free << trunk;
            ByteCursor list{page(trunk)};
            trunk = static_cast<qint64>(list.fixed(4));
            for (quint64 count = std::min<quint64>(list.fixed(4), m_pageSize / 4); count > 0;
                 --count)
                free << static_cast<qint64>(list.fixed(4));
        }
        return free;
    }

    /// How much of a row stays on its own page, by SQLite's rule. The rest is on a chain of others.
    qint64 localSize(qint64 size) const
    {
        const qint64 most = m_pageSize - 35;
        const qint64 least = (m_pageSize - 12) * 32 / 255 - 23;
        const qint64 filling = least + (size - least) % (m_pageSize - 4);
        return size <= most ? size : filling <= most ? filling : least;
    }

    RawRow rowAt(ByteCursor cell) const
    {
        const qint64 size = std::min<qint64>(cell.variable(), m_file.size());
        RawRow row{cell.variable(), {}};
        if (cell.place + localSize(size) > m_pageSize)
            return row;
        QByteArray payload = cell.bytes.sliced(cell.place, localSize(size)).toByteArray();
        cell.place += localSize(size);
        while (payload.size() < size) {
            cell = {page(static_cast<qint64>(cell.fixed(4)))};
            if (cell.bytes.isEmpty())
                break;
            payload.append(cell.bytes.sliced(4, std::min(m_pageSize - 4, size - payload.size())));
        }
        ByteCursor header{payload};
        ByteCursor body{payload, header.variable()};
        for (const qint64 end = std::min<qint64>(body.place, 200); header.place < end;)
            row.values << takeValue(body, header.variable());
        return row;
    }

    QByteArrayView m_file;
    qint64 m_pageSize = 4096;
};
} // namespace

void forEachRawRow(QByteArrayView file, const std::function<void(const RawRow&)>& visit)
{
    PageFile(file).visitRows(visit);
}
} // namespace sf
