#pragma once

#include <QByteArrayView>

namespace sf {
/// Reads numbers of any width, highest bit first. Past the end, all bits are 0.
class BitReader {
public:
    explicit BitReader(QByteArrayView bytes) : m_bytes(bytes) {}

    qsizetype bitsLeft() const { return 8 * m_bytes.size() - m_place; }

    /// At most 31 bits.
    int take(int width)
    {
        int value = 0;
        for (; width > 0; --width, ++m_place)
            value =
                value << 1 | (bitsLeft() > 0 ? m_bytes[m_place / 8] >> (7 - m_place % 8) & 1 : 0);
        return value;
    }

private:
    QByteArrayView m_bytes;
    qsizetype m_place = 0;
};
} // namespace sf
