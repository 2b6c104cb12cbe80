#include "formats/fumen/fumen.h"

#include "formats/fumen/fumen_text.h"
#include "formats/text.h"

#include <QJsonObject>

namespace sf {
namespace {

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
    explicit FumenReader(const FumenText& text) : m_text(text)
    {
        if (text.version != 115 && text.version != 110)
            fail(QObject::tr(
                     "character %1: this is a version %2 fumen, and only 115 and 110 can be read")
                     .arg(text.markerAt)
                     .arg(text.version));
        if (text.version == 110)
            m_rows = 21;
        if (text.digits.empty())
            fail(QObject::tr("character %1: nothing follows the marker").arg(text.markerAt + 4));
    }

    /// Gives the most pages that end at a place where the fumen may end.
    Fumen read()
    {
        Fumen pages;
        std::size_t wholePages = 0;
        while (m_next < m_text.digits.size()) {
            if (pages.size() == maxFumenPages)
                fail(QObject::tr("a fumen has at most %1 pages").arg(maxFumenPages));
            try {
                pages.push_back(readPage(pages));
            } catch (const Error& error) {
                if (wholePages == 0 || !onlyWordsFollow())
                    fail(QObject::tr("page %1: %2").arg(pages.size() + 1).arg(messageOf(error)));
                break;
            }
            if (std::ranges::binary_search(m_text.possibleEnds, m_next)) {
                wholePages = pages.size();
                m_end = m_next;
            }
        }
        pages.resize(wholePages);
        return pages;
    }

private:
    /// Whether what follows the last whole page is no fumen at all, rather than more pages that are
    /// damaged.
    bool onlyWordsFollow() const { return m_pageStart == m_end; }

    FumenPage readPage(const Fumen& before)
    {
        m_pageStart = m_next;
        FumenPage page = before.empty() ? FumenPage() : before.back().following();
        readField(page);
        readAction(page, before.empty());
        return page;
    }

    int cellCount() const { return (m_rows + 1) * FumenPage::columns; }

    int number(int digits)
    {
        if (m_next + digits > m_text.digits.size())
            fail(m_text.stopper.isEmpty()
                     ? QObject::tr("the fumen is cut off")
                     : QObject::tr("the fumen is cut off at character %1: %2 is not a fumen digit")
                           .arg(m_text.stopperAt)
                           .arg(quoted(m_text.stopper)));
        int value = 0;
        for (int i = 0; i < digits; ++i)
            value |= m_text.digits[m_next++] << 6 * i;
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

    void readAction(FumenPage& page, bool first)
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
        if (const bool colours = take(2) != 0; first)
            page.guidelineColours = colours;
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

    const FumenText& m_text;
    std::size_t m_next = 0;
    std::size_t m_pageStart = 0;
    std::size_t m_end = 0; ///< Of the last page after which the fumen may end.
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
        for (const bool flag :
             {!page.locks, hasComment, first && page.guidelineColours, page.mirrors, page.rises})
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
    return findFumen(text.left(maxFumenLength)).has_value();
}

Fumen readFumen(const QByteArray& text, QStringList& warnings)
{
    if (text.size() > maxFumenLength)
        fail(QObject::tr("a fumen has at most 8 MiB"));
    const std::optional<FumenText> found = findFumen(text);
    if (!found)
        fail(QObject::tr("there is no v115@ or v110@ in the text"));
    if (found->others > 0)
        warnings << QObject::tr(
                        "the text holds more fumens, %1 in all, and only the first was read")
                        .arg(found->others + 1);
    return FumenReader(*found).read();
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
