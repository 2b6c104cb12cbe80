#include "formats/position_text.h"

#include "formats/board_text.h"
#include "formats/setup_json.h"
#include "rules/rules.h"

#include <QRegularExpression>

namespace sf {
namespace {
constexpr int positionVersion = 1;
constexpr qsizetype maxPositionBytes = 1 << 20;
constexpr qsizetype maxPositionLines = 1000;
constexpr qsizetype maxTitle = 4095;

bool isCell(QChar character)
{
    return cellFromCharacter(character).has_value();
}

bool consistsOf(const QString& text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar c) { return characters.contains(c); });
}

class PositionReader {
public:
    explicit PositionReader(const Setup& defaults) : m_scene{defaults}
    {
        m_scene.position.level = defaults.level;
    }

    Scene read(const QByteArray& bytes)
    {
        if (bytes.size() > maxPositionBytes)
            fail(QObject::tr(
                "this is no recording, movie or fumen, and a position has at most 1 MiB"));
        for (LineReader lines(bytes); !lines.atEnd();) {
            const QString text = toQt(lines.next()).trimmed();
            if (lines.number() > maxPositionLines)
                fail(QObject::tr("a position has at most %1 lines").arg(maxPositionLines));
            at(QObject::tr("line %1").arg(lines.number()), [&] {
                sortLine({lines.number(), text});
            });
        }
        // Keys may follow the rows, so only now is the board's width known.
        m_scene.setup.level = std::clamp(m_scene.position.level, traitsOf(m_scene.setup).minLevel,
                                         traitsOf(m_scene.setup).maxStartLevel);
        validate(m_scene.setup);
        for (const Line& line : m_others)
            at(QObject::tr("line %1").arg(line.number), [&] { readRowOrTitle(line.text); });
        if (m_rows.isEmpty() && !m_hasKeys)
            fail(QObject::tr("line 1: this is not a recording, a movie, a fumen or a position"));
        if (m_rows.size() > 64)
            fail(QObject::tr("the board has %1 rows, more than any rules have room for")
                     .arg(m_rows.size()));
        while (!m_rows.isEmpty() && m_rows.first().count(u'.') == width())
            m_rows.removeFirst();
        if (!m_namesRules && width() == 10 && m_rows.size() > traitsOf(m_scene.setup).board.rows)
            m_scene.setup = openEndedModern();
        m_scene.position.board = boardFromRows(m_rows, traitsOf(m_scene.setup).board);
        m_scene.position = fitted(m_scene.position, m_scene.setup);
        return m_scene;
    }

private:
    struct Line {
        int number;
        QString text;
    };

    int width() const { return traitsOf(m_scene.setup).board.columns; }

    void sortLine(const Line& line)
    {
        static const QRegularExpression keyAndValue(R"(^([A-Za-z-]+)\s*[:=]\s*(.*)$)");
        if (line.text.contains(QChar::Null))
            fail(QObject::tr("this is not a recording, a movie, a fumen or a position"));
        if (line.text.isEmpty() || line.text.startsWith("```") || line.text.startsWith("~~~") ||
            line.text.startsWith("//"))
            return;
        const QRegularExpressionMatch match = keyAndValue.match(line.text);
        if (match.hasMatch() && readKey(match.captured(1).toLower(), match.captured(2)))
            m_hasKeys = true;
        else if (match.hasMatch() && m_hasKeys)
            fail(QObject::tr("%1 is not a key of a position").arg(quoted(match.captured(1))));
        else
            m_others << line;
    }

    static qint64 number(QString text, std::string_view name, qint64 high)
    {
        bool valid = false;
        const qint64 value = text.remove(u',').remove(u' ').toLongLong(&valid);
        if (!valid)
            fail(QObject::tr("%1 must be a whole number, not %2").arg(toQt(name), quoted(text)));
        requireRange(name, value, 0, high);
        return value;
    }

    bool readKey(const QString& key, const QString& value)
    {
        Position& position = m_scene.position;
        if (key == "title")
            m_scene.title = value.left(maxTitle);
        else if (key == "current" || key == "piece")
            position.current = parsePiece(value);
        else if (key == "hold")
            position.hold = parsePiece(value);
        else if (key == "queue" || key == "next")
            position.queue = parseQueue(value);
        else if (key == "level")
            position.level = static_cast<int>(number(value, "the level", 999'999));
        else if (key == "lines")
            position.lines = static_cast<int>(number(value, "the lines", maxLines));
        else if (key == "score")
            position.score = number(value, "the score", maxScore);
        else
            return readSetupKey(key, value);
        return true;
    }

    bool readSetupKey(const QString& key, const QString& value)
    {
        Setup& setup = m_scene.setup;
        if (key == "stackframe-position") {
            if (number(value, "the version", 999'999) > positionVersion)
                fail(QObject::tr("the position has format version %1, from a newer Stackframe")
                         .arg(value));
        } else if (key == "rules") {
            setup.rules = static_cast<Rules>(indexOfWord(value, rulesWords));
            beginRules();
        } else if (key == "region") {
            setup.classic.region = static_cast<Region>(indexOfWord(value, regionWords));
        } else if (key == "type") {
            setup.classic.type = static_cast<GameType>(indexOfWord(value, typeWords));
        } else if (key == "goal") {
            setup.modern.goal = static_cast<Goal>(indexOfWord(value, goalWords));
        } else if (key == "columns") {
            setup.casual.columns = number(value, "the columns", 255);
        } else if (key == "rows") {
            setup.casual.rows = number(value, "the rows", 255);
        } else {
            return false;
        }
        return true;
    }

    /// A position that names its rules describes them wholly, but for the player's own handling.
    void beginRules()
    {
        if (std::exchange(m_namesRules, true))
            return;
        Setup& setup = m_scene.setup;
        const auto keepIfSaid = [](auto& value, const auto& inherited, const auto& plain) {
            if (value == inherited)
                value = plain;
        };
        keepIfSaid(setup.classic, m_inherited.classic, ClassicSetup());
        keepIfSaid(setup.casual, m_inherited.casual, CasualSetup());
        keepIfSaid(setup.modern.goal, m_inherited.modern.goal, Goal::Endless);
        setup.drills = {};
    }

    void readRowOrTitle(const QString& text)
    {
        static const QRegularExpression bordered(R"(^(?:<!|[|\[│║])(.*?)(?:!>|[|\]│║])$)");
        const QRegularExpressionMatch match = bordered.match(text);
        // A line of dashes is an empty row, unless it has corners or the rows have side borders.
        if (consistsOf(text, u"+-=─═┌┐└┘╔╗╚╝ ") &&
            (!consistsOf(text, u"- ") || m_bordered || text.size() == width() + 2))
            return;
        m_bordered = m_bordered || match.hasMatch();
        QString row = match.hasMatch() ? match.captured(1) : text;
        if (match.hasMatch() && row.size() == width())
            row.replace(u' ', u'.');
        row = row.simplified().remove(u' ').remove(u'|');
        if (m_rows.isEmpty() && !match.hasMatch() && !looksLikeRow(row)) {
            if (m_scene.title.isEmpty())
                m_scene.title = text.mid(text.startsWith("# ") ? 2 : 0, maxTitle);
            return;
        }
        for (qsizetype x = 0; x < row.size(); ++x) {
            if (!isCell(row[x]))
                fail(QObject::tr("cell %1: %2 is neither empty (. _ 0 -), grey (X # G 1) nor a "
                                 "piece's letter")
                         .arg(x + 1)
                         .arg(quoted(row.mid(x, 1))));
            if (cellFromCharacter(row[x]) == emptyCell)
                row[x] = u'.';
        }
        if (row.size() != width())
            fail(QObject::tr("row %1 is %2 cells wide, not %3")
                     .arg(m_rows.size() + 1)
                     .arg(row.size())
                     .arg(width()));
        m_rows << row;
    }

    /// A mistyped first row must not pass for a title, nor a title such as "Slots" for a row.
    bool looksLikeRow(const QString& row) const
    {
        const qsizetype strays = row.size() - std::ranges::count_if(row, isCell);
        const qsizetype marks = std::ranges::count_if(
            row, [](QChar c) { return isCell(c) && (!c.isLetter() || c.toUpper() == u'X'); });
        if (strays == 0)
            return row.size() == width() || 3 * marks > row.size() ||
                   std::abs(row.size() - width()) == 1;
        return strays <= 2 && 2 * marks > row.size();
    }

    Scene m_scene;
    Setup m_inherited = m_scene.setup;
    QList<Line> m_others;
    QStringList m_rows;
    bool m_hasKeys = false;
    bool m_namesRules = false;
    bool m_bordered = false;
};
} // namespace

Setup openEndedModern()
{
    return {.rules = Rules::Modern, .level = 1, .modern = {.goal = Goal::Endless}};
}

Scene readPosition(const QByteArray& bytes, const Setup& defaults)
{
    return PositionReader(defaults).read(bytes);
}

QByteArray writePosition(const Scene& scene)
{
    const Setup& setup = scene.setup;
    const Position& position = scene.position;
    QString text;
    const auto add = [&](const char* key, const QString& value, bool wanted = true) {
        if (wanted && !value.isEmpty())
            text += QString(key) + ": " + value + '\n';
    };
    add("stackframe-position", QString::number(positionVersion));
    add("title", scene.title.simplified());
    add("rules", wordFor(setup.rules, rulesWords));
    add("region", "pal", setup.rules == Rules::Classic && setup.classic.region == Region::Pal);
    add("type", "b", setup.rules == Rules::Classic && setup.classic.type == GameType::B);
    add("goal", wordFor(setup.modern.goal, goalWords),
        setup.rules == Rules::Modern && setup.modern.goal != Goal::Endless);
    add("columns", QString::number(setup.casual.columns), setup.rules == Rules::Casual);
    add("rows", QString::number(setup.casual.rows), setup.rules == Rules::Casual);
    add("level", QString::number(position.level));
    add("lines", QString::number(position.lines), position.lines > 0);
    add("score", QString::number(position.score), position.score > 0);
    add("current", lettersOf(position.current));
    add("hold", lettersOf(position.hold));
    add("queue", lettersOf(position.queue));
    for (int y = std::min(position.board.topRow(), position.board.rows() - 1);
         y < position.board.rows(); ++y)
        text += rowText(position.board, y) + '\n';
    return text.toUtf8();
}
} // namespace sf
