#include "formats/position/typed_rows.h"

#include "formats/position/board_text.h"
#include "formats/text.h"

#include <QRegularExpression>
#include <QSet>

namespace sf {
namespace {
bool isCell(QChar character)
{
    return cellFromCharacter(character).has_value();
}

bool consistsOf(const QString& text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar c) { return characters.contains(c); });
}
} // namespace

TypedRows::TypedRows(int width, const QStringList& lines)
    : m_width(width), m_whiteIsEmpty(lines.filter("⬛").isEmpty())
{}

bool TypedRows::take(const QString& line)
{
    static const QRegularExpression bordered(R"(^(?:<!|[|\[│║"])(.*?)(?:!>|[|\]│║"]),?$)");
    const QString text = withLettersForEmoji(line);
    if (const auto cells = separatedCells(text)) {
        add(*cells);
        return true;
    }
    // A line of dashes is an empty row, unless it has corners or the rows have side borders.
    if (consistsOf(text, u"+-=─═┌┐└┘╔╗╚╝[],; ") &&
        (!consistsOf(text, u"- ") || m_bordered || text.size() == m_width + 2))
        return true;
    const QRegularExpressionMatch match = bordered.match(text);
    QString row = match.hasMatch() ? match.captured(1) : text;
    if (match.hasMatch() && row.size() == m_width && !text.startsWith(u'"'))
        row.replace(u' ', u'.');
    static const QRegularExpression separators(R"([\s|,;])");
    row.remove(separators);
    const bool hasSides = match.hasMatch() && !text.startsWith(u'"');
    if (m_rows.isEmpty() && !hasSides && !looksLikeRow(row))
        return false;
    m_bordered = m_bordered || hasSides;
    add(row);
    return true;
}

QString TypedRows::withLettersForEmoji(QString line) const
{
    const std::array<std::pair<const char*, const char*>, 10> squares{
        {{"\uFE0F", ""},
         {"⬛", "."},
         {"⬜", m_whiteIsEmpty ? "." : "X"},
         {"🟥", "Z"},
         {"🟧", "L"},
         {"🟨", "O"},
         {"🟩", "S"},
         {"🟦", "I"},
         {"🟪", "T"},
         {"🟫", "X"}}};
    for (const auto& [square, letter] : squares)
        line.replace(square, letter);
    return line;
}

std::optional<QString> TypedRows::separatedCells(const QString& line) const
{
    static const QRegularExpression separator("[,;\t]");
    static const QRegularExpression wrapping(R"([\s"'\[\]])");
    QStringList fields = line.split(separator);
    if (fields.size() == m_width + 1 && fields.last().remove(wrapping).isEmpty())
        fields.removeLast();
    QString cells;
    for (QString& field : fields)
        cells += field.remove(wrapping).isEmpty() ? "." : field;
    return fields.size() == m_width && cells.size() == m_width ? std::optional(cells)
                                                               : std::nullopt;
}

// A mistyped first row must not pass for a title, nor a title such as "Slots" for a row.
bool TypedRows::looksLikeRow(const QString& row) const
{
    static const QRegularExpression date(R"(^(19|20)\d\d-\d\d-\d\d)");
    if (date.match(row).hasMatch())
        return false;
    const qsizetype strays = row.size() - std::ranges::count_if(row, isCell);
    const qsizetype marks = std::ranges::count_if(row, [](QChar c) {
        return isCell(c) && !QStringView(u"23*@").contains(c) &&
               (!c.isLetter() || c.toUpper() == u'X');
    });
    const bool fitsWidth = std::abs(row.size() - m_width) <= 1;
    if (strays == 0)
        return fitsWidth || 3 * marks > row.size();
    // Words have many different letters, and a row drawn with unknown signs has few or none.
    const bool isDrawn = QSet<QChar>(row.begin(), row.end()).size() <= 3 ||
                         std::ranges::none_of(row, [](QChar c) { return c.isLetter(); });
    return (strays <= 2 && 2 * marks > row.size()) || (isDrawn && row.size() >= m_width - 1);
}

void TypedRows::add(QString row)
{
    for (qsizetype x = 0; x < row.size(); ++x) {
        if (!isCell(row[x]))
            fail(QObject::tr("cell %1: %2 is neither empty (. _ 0 -), grey (X # G * 1) nor a "
                             "piece's letter")
                     .arg(x + 1)
                     .arg(quoted(row.mid(x, 1))));
        if (cellFromCharacter(row[x]) == emptyCell)
            row[x] = u'.';
    }
    if (row.size() != m_width)
        fail(QObject::tr("row %1 is %2 cells wide, not %3")
                 .arg(m_rows.size() + 1)
                 .arg(row.size())
                 .arg(m_width));
    m_rows << row;
}
} // namespace sf
