#include "formats/position/position_lines.h"

#include "formats/position/digit_board.h"
#include "formats/upgrades.h"

#include <QRegularExpression>

namespace sf {
namespace {
using PositionLines = QList<PositionLine>;

constexpr qsizetype maxPositionBytes = 1 << 20;
constexpr qsizetype maxPositionLines = 1000;

/// Versions 2 and 3 only added keys.
void keepLines(PositionLines& /*lines*/) {}

constexpr std::array<Upgrade<PositionLines>, positionVersion - 1> positionSteps{keepLines,
                                                                                keepLines};

/// Empty for a word that is no key.
QString properKey(const QString& typed)
{
    // Each key, and then its other names.
    static const QList<QStringList> keys{
        {"stackframeposition"},
        {"title", "name"},
        {"rules", "rule", "ruleset"},
        {"region"},
        {"type", "gametype"},
        {"goal"},
        {"mode"},
        {"answer", "solution"},
        {"theme"},
        {"grade"},
        {"backtoback"},
        {"combo"},
        {"columns", "width"},
        {"rows"},
        {"level", "startlevel"},
        {"lines", "line", "linescleared"},
        {"score"},
        {"das", "dascharge"},
        {"current", "piece", "currentpiece", "active", "activepiece"},
        {"hold", "held", "holdpiece", "heldpiece"},
        {"queue", "next", "nextpiece", "nextpieces", "nextqueue", "preview", "previews"}};
    static const QRegularExpression joiners(R"([\s_-])");
    const QString word = typed.toLower().remove(joiners);
    for (const QStringList& names : keys)
        if (names.contains(word))
            return names.first();
    return {};
}

class LineSorter {
public:
    explicit LineSorter(QStringList& warnings) : m_warnings(warnings) {}

    void take(int number, const QString& text)
    {
        static const QRegularExpression keyAndValue(
            R"re(^"?([A-Za-z][A-Za-z _-]*?)"?\s*[:=]\s*(.*)$)re");
        // Without a colon, only a value that no title would end in makes a key.
        static const QRegularExpression keyAndBareValue(
            R"(^([A-Za-z][A-Za-z ]*?)[ \t,;]+(\d+|[TJZOSLI]+|(?i:classic|casual|modern))[,;]*$)");
        if (text.contains(QChar::Null))
            fail(QObject::tr("this is not a recording, a movie, a fumen or a position"));
        if (text.isEmpty() || text.startsWith("```") || text.startsWith("~~~") ||
            text.startsWith("//") || text == "{" || text == "}" || takeDigits(number, text))
            return;
        const QRegularExpressionMatch full = keyAndValue.match(text);
        const QRegularExpressionMatch match = full.hasMatch() ? full : keyAndBareValue.match(text);
        if (const QString key = properKey(match.captured(1)); !key.isEmpty()) {
            m_hasKeys = true;
            m_lines.append(
                {number, key, key == "title" ? match.captured(2) : bare(match.captured(2))});
        } else if (full.hasMatch() && full.captured(2).isEmpty() &&
                   isBoardLabel(full.captured(1))) {
            return;
        } else {
            if (full.hasMatch())
                noteUnknownKey(number, full.captured(1));
            m_lines.append({number, {}, text});
        }
    }

    const PositionLines& lines() const { return m_lines; }

private:
    static bool isBoardLabel(const QString& word)
    {
        return QStringList{"board", "field", "stack"}.contains(word, Qt::CaseInsensitive);
    }

    /// Without the quotes and the closing comma that JSON and spreadsheets add.
    static QString bare(QString value)
    {
        static const QRegularExpression wrapping(R"(^"|"?[,;]*$)");
        return value.remove(wrapping);
    }

    void noteUnknownKey(int number, const QString& key)
    {
        const QString message = QObject::tr("%1 is not a key of a position").arg(quoted(key));
        if (m_hasKeys)
            fail(message);
        m_warnings
            << QObject::tr("line %1: %2, so the line is taken as a title").arg(number).arg(message);
    }

    bool takeDigits(int number, const QString& text)
    {
        const std::optional<DigitBoard> board = readDigitBoard(text);
        if (!board)
            return false;
        if (board->hasAnother || m_hasDigits)
            m_warnings << QObject::tr(
                              "line %1: there is a second board, and only the first was read")
                              .arg(number);
        if (std::exchange(m_hasDigits, true))
            return true;
        m_lines.append({number, "digits", {}});
        for (const QString& row : board->rows)
            m_lines.append({number, {}, row});
        // A link's other parameters are about the site's own search, not about the position.
        for (const auto& [name, value] : board->keys)
            if (const QString key = properKey(name);
                QStringList{"level", "lines", "score", "current", "queue"}.contains(key))
                m_lines.append({number, key, value});
        return true;
    }

    QStringList& m_warnings;
    PositionLines m_lines;
    bool m_hasKeys = false;
    bool m_hasDigits = false;
};

int versionIn(const PositionLines& lines)
{
    const auto line = std::ranges::find(lines, "stackframeposition", &PositionLine::key);
    if (line == lines.end())
        return positionVersion;
    const int version = line->value.toInt();
    if (version < 1)
        fail(QObject::tr("line %1: the version must be a whole number, not %2")
                 .arg(line->number)
                 .arg(quoted(line->value)));
    return version;
}
} // namespace

QList<PositionLine> positionLinesOf(const QByteArray& bytes, QStringList& warnings)
{
    if (bytes.size() > maxPositionBytes)
        fail(QObject::tr("this is no recording, movie or fumen, and a position has at most 1 MiB"));
    LineSorter sorter(warnings);
    for (LineReader lines(bytes); !lines.atEnd();) {
        const QString text = toQt(lines.next()).trimmed();
        if (lines.number() > maxPositionLines)
            fail(QObject::tr("a position has at most %1 lines").arg(maxPositionLines));

        at(QObject::tr("line %1").arg(lines.number()), [&] { sorter.take(lines.number(), text); });
        // Checked at once, so that a newer version is named before any key that only it knows.
        requireKnownVersion(versionIn(sorter.lines()), positionVersion);
    }
    PositionLines lines = sorter.lines();
    upgrade<PositionLines>(lines, versionIn(lines), positionSteps);
    return lines;
}
} // namespace sf
