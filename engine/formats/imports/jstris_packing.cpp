#include "formats/imports/jstris_packing.h"

#include "formats/text.h"

#include <bit>

namespace sf::jstris {
namespace {
/// The six bits that a character stands for, or -1.
int sixBitsOf(char character)
{
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    const std::size_t place = alphabet.find(character);
    return place == std::string_view::npos ? -1 : static_cast<int>(place);
}

class CodeReader {
public:
    explicit CodeReader(const QByteArray& packed) : m_packed(packed) {}

    /// A character's bits come highest first, and a number's lowest first.
    unsigned next(int bits)
    {
        unsigned number = 0;
        for (int bit = 0; bit < bits; ++bit, ++m_place) {
            if (m_place / 6 >= m_packed.size())
                fail(QObject::tr("the Jstris replay is cut off; copy all of it"));
            if (m_place % 6 == 0)
                m_bits = sixBitsOf(m_packed[m_place / 6]);
            number |= (m_bits >> (5 - m_place % 6) & 1U) << bit;
        }
        return number;
    }

private:
    const QByteArray& m_packed;
    qsizetype m_place = 0;
    unsigned m_bits = 0;
};
} // namespace

QByteArray findPacked(const QByteArray& text)
{
    const qsizetype start = text.left(4096).indexOf("N4Ig");
    if (start < 0 || (start > 0 && sixBitsOf(text[start - 1]) >= 0))
        return {};
    QByteArray packed;
    for (LineReader lines(QByteArray::fromRawData(text.constData() + start, text.size() - start));
         !lines.atEnd();)
        for (const char character : lines.next()) {
            if (sixBitsOf(character) < 0 || packed.size() > maxUnpackedLength)
                return packed;
            packed += character;
        }
    return packed;
}

QString unpack(const QByteArray& packed)
{
    // Every word of the table has been put out before, so it is kept as a part of the text.
    struct Word {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    constexpr unsigned endCode = 2;
    std::vector<Word> table(3);
    std::u16string text;
    CodeReader codes(packed);
    for (Word previous;;) {
        const unsigned code = codes.next(std::bit_width(table.size()));
        if (code == endCode)
            return QString::fromStdU16String(text);
        if (code > table.size() || (code > endCode && text.empty()))
            fail(QObject::tr("the Jstris replay is damaged"));
        Word word{std::ssize(text), 1};
        if (code < endCode) {
            text += static_cast<char16_t>(codes.next(code == 0 ? 8 : 16));
            table.push_back(word);
        } else {
            const Word source =
                code < table.size() ? table[code] : Word{previous.start, previous.length + 1};
            word.length = source.length;
            for (qsizetype index = 0; index < source.length; ++index)
                text += text[source.start + index];
        }
        if (std::ssize(text) > maxUnpackedLength)
            fail(QObject::tr("the Jstris replay unpacks to more than the limit of %1 MiB")
                     .arg(maxUnpackedLength >> 20));
        if (previous.length > 0)
            table.push_back({previous.start, previous.length + 1});
        previous = word;
    }
}
} // namespace sf::jstris
