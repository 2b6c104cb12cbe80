#include "formats/fumen.h"

#include "formats/text.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace sf {
namespace {
constexpr std::string_view fumenDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Cells by their code.
constexpr std::string_view fumenCells("\0ILOZTJSX", 9);
constexpr int noChange = 8;
constexpr int commentBase = 96;
constexpr int maxComment = 4095;

int codeOf(Cell cell)
{
    return static_cast<int>(fumenCells.find(static_cast<char>(cell)));
}

/// A fumen counts its rotations reverse, right, spawn, left. This converts either way.
int swappedRotation(int rotation)
{
    return (6 - rotation) % 4;
}

/// What must be added to a stored position to get the piece's centre.
Point correctionOf(Tetromino type, int turn)
{
    using ByTurn = std::array<Point, 4>;
    switch (type) {
    case Tetromino::O:
        return ByTurn{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[turn];
    case Tetromino::I:
        return ByTurn{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[turn];
    case Tetromino::S:
        return ByTurn{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[turn];
    case Tetromino::Z:
        return ByTurn{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[turn];
    default:
        return {};
    }
}

QRegularExpressionMatch findMarker(const QString& text)
{
    static const QRegularExpression marker(R"([vmdD](\d{3})@)");
    return marker.match(text);
}

/// Undoes `%XX`, and with `wide` also `%uXXXX`, in one pass. Any other per cent sign stays.
QString unescaped(const QString& text, bool wide)
{
    const auto isHex = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const bool isWide = wide && QStringView(text).mid(index).startsWith(u"%u");
        const qsizetype length = isWide ? 4 : 2;
        const QStringView digits = QStringView(text).mid(index + length / 2, length);
        const bool isEscape =
            text[index] == u'%' && digits.size() == length && std::ranges::all_of(digits, isHex);
        result += isEscape ? QChar(digits.toUShort(nullptr, 16)) : text[index];
        if (isEscape)
            index += length / 2 + length - 1;
    }
    return result;
}

QByteArray escaped(const QString& text)
{
    QByteArray result;
    for (const QChar character : text) {
        const char16_t unit = character.unicode();
        const QByteArray hex = QByteArray::number(unit, 16).toUpper();
        if (unit < 128 &&
            (character.isLetterOrNumber() || QStringView(u"@*_+-./").contains(character)))
            result += character.toLatin1();
        else
            result +=
                unit < 256 ? '%' + hex.rightJustified(2, '0') : "%u" + hex.rightJustified(4, '0');
    }
    return result.left(maxComment);
}

class FumenReader {
public:
    explicit FumenReader(const QByteArray& bytes)
    {
        if (bytes.size() > maxFumenLength)
            fail(QObject::tr("a fumen has at most 8 MiB"));
        const QString text = unescaped(QString::fromUtf8(bytes), false);
        const QRegularExpressionMatch marker = findMarker(text);
        if (!marker.hasMatch())
            fail(QObject::tr("there is no v115@ or v110@ in the text"));
        if (marker.captured(1) != "115" && marker.captured(1) != "110")
            fail(QObject::tr(
                     "character %1: this is a version %2 fumen, and only 115 and 110 can be read")
                     .arg(marker.capturedStart() + 1)
                     .arg(marker.captured(1)));
        if (marker.captured(1) == "110")
            m_rows = 21;
        // A backtick ends the code span that a fumen is often quoted in.
        for (qsizetype index = marker.capturedEnd();
             index < text.size() && !QStringView(u"&#`").contains(text[index]); ++index) {
            if (text[index] == u'?' || text[index].isSpace())
                continue;
            const std::size_t digit = fumenDigits.find(text[index].toLatin1());
            if (digit == std::string_view::npos)
                fail(QObject::tr("character %1: %2 is not a fumen digit")
                         .arg(index + 1)
                         .arg(quoted(text.mid(index, 1))));
            m_digits.push_back(static_cast<std::uint8_t>(digit));
        }
        if (m_digits.empty())
            fail(QObject::tr("character %1: nothing follows the marker").arg(marker.capturedEnd()));
    }

    Fumen read()
    {
        Fumen pages;
        while (m_next < m_digits.size()) {
            if (pages.size() == maxFumenPages)
                fail(QObject::tr("a fumen has at most %1 pages").arg(maxFumenPages));
            FumenPage page = pages.empty() ? FumenPage() : pages.back().following();
            at(QObject::tr("page %1").arg(pages.size() + 1), [&] {
                readField(page);
                readAction(page);
            });
            pages.push_back(page);
        }
        return pages;
    }

private:
    int cellCount() const { return (m_rows + 1) * FumenPage::columns; }

    int number(int digits)
    {
        if (m_next + digits > m_digits.size())
            fail(QObject::tr("the fumen is cut off"));
        int value = 0;
        for (int i = 0; i < digits; ++i)
            value |= m_digits[m_next++] << 6 * i;
        return value;
    }

    void readField(FumenPage& page)
    {
        const auto cells = std::span(page.cells).last(cellCount());
        // What has risen above a v110 field is lost.
        std::fill_n(page.cells.begin(), FumenPage::cellCount - cellCount(), emptyCell);
        if (m_repeats > 0) {
            --m_repeats;
            return;
        }
        for (int index = 0; index < cellCount();) {
            const int run = number(2);
            const int length = run % cellCount() + 1;
            const int change = run / cellCount() - noChange;
            if (index + length > cellCount())
                fail(QObject::tr("a run of cells goes past the end of the field"));
            if (length == cellCount() && change == 0)
                m_repeats = number(1);
            for (const int end = index + length; index < end; ++index) {
                const int code = codeOf(cells[index]) + change;
                if (code < 0 || code >= std::ssize(fumenCells))
                    fail(QObject::tr("cell %1 gets the code %2, which is no colour")
                             .arg(index)
                             .arg(code));
                cells[index] = fumenCells[code];
            }
        }
    }

    void readAction(FumenPage& page)
    {
        int action = number(3);
        const auto take = [&](int size) { return std::exchange(action, action / size) % size; };
        const std::optional<Tetromino> type = tetrominoFromLetter(fumenCells[take(8)]);
        const int turn = swappedRotation(take(4));
        const int place = take(cellCount());
        if (type)
            page.piece = {
                *type, turn,
                Point{place % FumenPage::columns, m_rows - 1 - place / FumenPage::columns} +
                    correctionOf(*type, turn)};
        if (!page.holdsItsPiece(m_rows))
            fail(QObject::tr("the piece has a cell outside the field"));
        page.rises = take(2) != 0;
        page.mirrors = take(2) != 0;
        take(2); // The palette, which changes no shapes.
        if (take(2) != 0)
            page.comment = readComment();
        page.locks = take(2) == 0;
    }

    QString readComment()
    {
        const int length = number(2);
        QString text;
        while (text.size() < length)
            for (int group = number(5), i = 0; i < 4; ++i, group /= commentBase)
                text += QChar(' ' + group % commentBase);
        return unescaped(text.left(length), true);
    }

    std::vector<std::uint8_t> m_digits;
    std::size_t m_next = 0;
    int m_rows = FumenPage::rows;
    int m_repeats = 0;
};

class FumenWriter {
public:
    QByteArray write(const Fumen& pages)
    {
        FumenPage inherited;
        for (const FumenPage& page : pages) {
            writeField(page, inherited);
            writeAction(page, &page == pages.data(), page.comment != inherited.comment);
            // A reader's next page follows from the comment as it was cut.
            FumenPage written = page;
            if (page.comment != inherited.comment)
                written.comment = writeComment(page.comment);
            inherited = written.following();
        }
        QByteArray text = "v115@" + m_digits.left(42);
        for (qsizetype start = 42; start < m_digits.size(); start += 47)
            text += '?' + m_digits.mid(start, 47);
        return text;
    }

private:
    void put(int value, int digits)
    {
        for (int i = 0; i < digits; ++i)
            m_digits += fumenDigits[value >> 6 * i & 63];
    }

    void writeField(const FumenPage& page, const FumenPage& inherited)
    {
        const bool unchanged = page.cells == inherited.cells;
        if (unchanged && m_repeats < 63) {
            m_digits[m_repeatsAt] = fumenDigits[++m_repeats];
            return;
        }
        const auto changeAt = [&](int index) {
            return codeOf(page.cells[index]) - codeOf(inherited.cells[index]) + noChange;
        };
        for (int start = 0, end = 0; start < FumenPage::cellCount; start = end) {
            while (end < FumenPage::cellCount && changeAt(end) == changeAt(start))
                ++end;
            put(changeAt(start) * FumenPage::cellCount + end - start - 1, 2);
        }
        m_repeatsAt = m_digits.size();
        m_repeats = unchanged ? 0 : 63;
        if (unchanged)
            put(0, 1);
    }

    void writeAction(const FumenPage& page, bool first, bool hasComment)
    {
        int action = 0;
        for (const bool flag : {!page.locks, hasComment, first, page.mirrors, page.rises})
            action = 2 * action + (flag ? 1 : 0);
        action *= FumenPage::cellCount * 32;
        if (const auto& piece = page.piece) {
            const Point correction = correctionOf(piece->type, piece->turn);
            const int place = FumenPage::indexOf(
                {piece->centre.x - correction.x, piece->centre.y - correction.y});
            action += place * 32 + swappedRotation(piece->turn) * 8 + codeOf(cellOf(piece->type));
        }
        put(action, 3);
    }

    QString writeComment(const QString& comment)
    {
        const QByteArray text = escaped(comment);
        put(static_cast<int>(text.size()), 2);
        for (qsizetype start = 0; start < text.size(); start += 4) {
            int group = 0;
            for (qsizetype index = std::min(start + 4, text.size()) - 1; index >= start; --index)
                group = group * commentBase + text[index] - ' ';
            put(group, 5);
        }
        return unescaped(text, true);
    }

    QByteArray m_digits;
    qsizetype m_repeatsAt = 0;
    int m_repeats = 63; ///< At 63 the next unchanged page starts a new count.
};

QString rowOfPage(const FumenPage& page, int y)
{
    QString row;
    for (const Cell cell :
         std::span(page.cells).subspan(FumenPage::indexOf({0, y}), FumenPage::columns))
        row += QChar(cell == emptyCell ? '.' : cell);
    return row;
}
} // namespace

bool looksLikeFumen(const QByteArray& text)
{
    return findMarker(unescaped(QString::fromUtf8(text.left(4096)), false)).hasMatch();
}

Fumen readFumen(const QByteArray& text)
{
    return FumenReader(text).read();
}

QByteArray writeFumen(const Fumen& pages)
{
    if (pages.size() > maxFumenPages)
        fail(QObject::tr("a fumen has at most %1 pages").arg(maxFumenPages));
    return FumenWriter().write(pages);
}

QJsonArray toJson(const Fumen& pages)
{
    constexpr std::array rotations{"spawn", "right", "reverse", "left"};
    QJsonArray json;
    for (const FumenPage& page : pages) {
        QJsonArray rows;
        for (int y = FumenPage::rows - 1; y >= 0; --y)
            if (const QString row = rowOfPage(page, y);
                !rows.isEmpty() || row.count(u'.') < row.size())
                rows << row;
        QJsonValue piece;
        if (page.piece)
            piece = QJsonObject{{"type", QString(letterOf(page.piece->type))},
                                {"rotation", rotations[page.piece->turn]},
                                {"x", page.piece->centre.x},
                                {"y", page.piece->centre.y}};
        json << QJsonObject{{"rows", rows},
                            {"garbage", rowOfPage(page, -1)},
                            {"piece", piece},
                            {"comment", page.comment}};
    }
    return json;
}
} // namespace sf
