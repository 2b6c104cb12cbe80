#include "formats/position/position_text.h"

#include "formats/position/board_text.h"
#include "formats/position/position_lines.h"
#include "formats/position/puzzle_text.h"
#include "formats/position/typed_rows.h"
#include "formats/recording/setup_json.h"
#include "rules/options.h"
#include "rules/rules.h"

namespace sf {
namespace {
constexpr qsizetype maxTitle = 4095;

class PositionReader {
public:
    PositionReader(const Setup& defaults, QStringList& warnings)
        : m_scene{defaults}, m_warnings(warnings)
    {
        m_scene.position.level = defaults.level;
        m_scene.setup.revision = Revision::Newest;
    }

    Scene read(const QList<PositionLine>& lines)
    {
        for (const PositionLine& line : lines)
            if (!line.key.isEmpty())
                at(placeOf(line.number), [&] { readKey(line); });
        if (m_keyLines.contains("digits") && !m_namesRules) {
            m_scene.setup.rules = rulesNamed("classic");
            beginRules();
        }
        // Keys may follow the rows, so only now is the board's width known.
        m_scene.setup.level = std::clamp(m_scene.position.level, traitsOf(m_scene.setup).minLevel,
                                         traitsOf(m_scene.setup).maxStartLevel);
        validate(m_scene.setup);
        QStringList rows = readRows(lines);
        if (rows.size() > 64)
            fail(QObject::tr("the board has %1 rows, more than any rules have room for")
                     .arg(rows.size()));
        while (!rows.isEmpty() && rows.first().count(u'.') == width())
            rows.removeFirst();
        if (!m_namesRules && width() == 10 && rows.size() > traitsOf(m_scene.setup).board.rows)
            m_scene.setup = openEndedModern();
        m_scene.position.board = boardFromRows(rows, traitsOf(m_scene.setup).board);
        fitToRules();
        finishPuzzle();
        return m_scene;
    }

private:
    static QString placeOf(int line) { return QObject::tr("line %1").arg(line); }

    int width() const { return traitsOf(m_scene.setup).board.columns; }

    void warn(int line, const QString& message) { m_warnings << placeOf(line) + ": " + message; }

    QStringList readRows(const QList<PositionLine>& lines)
    {
        QStringList texts;
        for (const PositionLine& line : lines)
            texts << line.value;
        TypedRows typed(width(), texts);
        std::optional<int> titleLine;
        for (const PositionLine& line : lines) {
            if (!line.key.isEmpty() ||
                at(placeOf(line.number), [&] { return typed.take(line.value); }))
                continue;
            if (m_scene.title.isEmpty()) {
                m_scene.title = line.value.mid(line.value.startsWith("# ") ? 2 : 0, maxTitle);
                titleLine = line.number;
            } else if (!line.value.startsWith("# ")) {
                warn(line.number, QObject::tr("%1 is not a key or a row, and was left out")
                                      .arg(quoted(line.value)));
            }
        }
        if (typed.rows().isEmpty() && m_keyLines.isEmpty())
            fail(QObject::tr("line 1: this is not a recording, a movie, a fumen or a position"));
        if (typed.rows().isEmpty() && titleLine)
            warn(*titleLine, QObject::tr("this was taken as a title, so the board is empty"));
        return typed.rows();
    }

    void fitToRules()
    {
        const Position typed = m_scene.position;
        const Position& kept = m_scene.position = fitted(typed, m_scene.setup);
        const auto warnIf = [this](bool changed, const char* key, const QString& message) {
            if (changed && m_keyLines.contains(key))
                warn(m_keyLines[key], message);
        };
        warnIf(kept.hold != typed.hold, "hold", QObject::tr("these rules have no hold"));
        warnIf(kept.level != typed.level, "level",
               QObject::tr("the nearest level in these rules is %1").arg(kept.level));
        warnIf(kept.das != typed.das, "das",
               kept.das ? QObject::tr("the fullest DAS charge is %1").arg(*kept.das)
                        : QObject::tr("a position has no DAS charge in these rules"));
    }

    /// The answer needs the board's size, so a puzzle is put together last.
    void finishPuzzle()
    {
        if (!m_scene.puzzle && m_details.contains("answer"))
            m_scene.puzzle = Puzzle();
        if (!m_scene.puzzle) {
            for (const QString& key : m_details.keys())
                warn(m_keyLines[key],
                     QObject::tr("only a puzzle has a %1, and this has no goal").arg(key));
            return;
        }
        Puzzle& puzzle = *m_scene.puzzle;
        const Position& position = m_scene.position;
        m_scene.setup = forPosition(m_scene.setup, position.level);
        puzzle.answer = at(placeOf(m_keyLines.value("answer")), [&] {
            return parseAnswer(m_details.value("answer"), position.board.size());
        });
        puzzle.theme = m_details.value("theme").simplified().left(40).toStdString();
        puzzle.grade = at(placeOf(m_keyLines.value("grade")), [&] {
            return static_cast<int>(
                number(m_details.value("grade", "0"), "the grade", Puzzle::hardestGrade));
        });
        const auto pieces =
            puzzle.answer.empty() ? position.knownPreviews() + 1 : std::ssize(puzzle.answer);
        if (puzzle.pieces == 0)
            puzzle.pieces = static_cast<int>(pieces);
        puzzle = withinLimits(puzzle);
    }

    static bool isModeWord(const QString& word)
    {
        return std::ranges::count(goalWords, word.trimmed().toLower()) > 0;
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

    void readKey(const PositionLine& line)
    {
        const auto& [lineNumber, typedKey, value] = line;
        // `goal` names Modern's mode as well as a puzzle's goal.
        const QString key = typedKey == "goal" && isModeWord(value) ? "mode" : typedKey;
        if (m_keyLines.contains(key))
            warn(m_keyLines[key],
                 QObject::tr("line %1 says the same thing again, and wins").arg(lineNumber));
        m_keyLines[key] = lineNumber;
        Position& position = m_scene.position;
        if (key == "title")
            m_scene.title = value.left(maxTitle);
        else if (key == "current")
            position.current = parsePiece(value);
        else if (key == "hold")
            position.hold = parsePiece(value);
        else if (key == "queue")
            m_scene.setQueue(value);
        else if (key == "goal")
            m_scene.puzzle = parseGoal(value);
        else if (key == "answer" || key == "theme" || key == "grade")
            m_details[key] = value;
        else if (key == "backtoback")
            position.backToBack =
                indexOfWord(value, std::array{"no", "yes", "false", "true"}) % 2 == 1;
        else if (key == "combo")
            position.combo = static_cast<int>(number(value, "the combo", maxCombo));
        else if (key == "level")
            position.level = static_cast<int>(number(value, "the level", 999'999));
        else if (key == "lines")
            position.lines = static_cast<int>(number(value, "the lines", maxLines));
        else if (key == "score")
            position.score = number(value, "the score", maxScore);
        else if (key == "das")
            position.das = static_cast<int>(number(value, "the DAS charge", 255));
        else
            readSetupKey(key == "mode" ? "goal" : key, value);
    }

    void readSetupKey(const QString& key, const QString& value)
    {
        if (key == "rules") {
            m_scene.setup.rules = rulesNamed(value);
            beginRules();
        }
        // The rules may be named on a later line, so every rule set's keys are known.
        for (const Rules rules : allRules)
            for (const SetupOption& option : ruleSetOf(rules).options()) {
                if (option.part != SetupOption::Part::Position || key != option.key)
                    continue;
                std::vector<const char*> words(option.choices.size());
                std::ranges::transform(option.choices, words.begin(), &SetupOption::Choice::word);
                option.value.write(
                    m_scene.setup,
                    words.empty()
                        ? static_cast<int>(number(value, std::string("the ") + option.key, 255))
                        : indexOfWord(value, words));
            }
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
        if (setup.rules != m_inherited.rules && !m_keyLines.contains("level"))
            m_scene.position.level = traitsOf(setup).minLevel;
    }

    Scene m_scene;
    Setup m_inherited = m_scene.setup;
    QStringList& m_warnings;
    QMap<QString, int> m_keyLines;
    QMap<QString, QString> m_details; ///< A puzzle's values, by key.
    bool m_namesRules = false;
};
} // namespace

Setup openEndedModern()
{
    return openEnded(Rules::Modern);
}

Scene readStoredPosition(const QByteArray& bytes)
{
    QStringList warnings;
    return readPosition(bytes, {}, warnings);
}

Scene readPosition(const QByteArray& bytes, const Setup& defaults, QStringList& warnings)
{
    return PositionReader(defaults, warnings).read(positionLinesOf(bytes, warnings));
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
    add("rules", wordFor(setup.rules));
    for (const SetupOption& option : ruleSetOf(setup.rules).options()) {
        const int value = option.value.read(setup);
        if (option.part != SetupOption::Part::Position)
            continue;
        if (option.choices.empty())
            add(option.key, QString::number(value));
        else
            add(scene.puzzle && option.key == std::string_view("goal") ? "mode" : option.key,
                option.choices[value].word, value != option.value.read(openEnded(setup.rules)));
    }
    add("level", QString::number(position.level));
    add("lines", QString::number(position.lines), position.lines > 0);
    add("score", QString::number(position.score), position.score > 0);
    add("das", QString::number(position.das.value_or(0)), position.das.has_value());
    add("current", lettersOf(position.current));
    add("hold", lettersOf(position.hold));
    add("queue", scene.queueText());
    add("back-to-back", "yes", position.backToBack);
    add("combo", QString::number(position.combo), position.combo > 0);
    if (const std::optional<Puzzle>& puzzle = scene.puzzle) {
        add("theme", toQt(puzzle->theme));
        add("grade", QString::number(puzzle->grade), puzzle->grade > 0);
        add("goal", goalText(*puzzle));
        add("answer", answerText(puzzle->answer, position.board.size()));
    }
    for (int y = std::min(position.board.topRow(), position.board.rows() - 1);
         y < position.board.rows(); ++y)
        text += rowText(position.board, y) + '\n';
    return text.toUtf8();
}
} // namespace sf
