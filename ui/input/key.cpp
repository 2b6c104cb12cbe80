#include "input/key.h"

#include "input/desktop.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace sf {
namespace {
struct ModifierName {
    Qt::KeyboardModifier modifier;
    const char* name;
};

constexpr std::array<ModifierName, 3> modifierNames{
    {{Qt::ControlModifier, "Ctrl"}, {Qt::AltModifier, "Alt"}, {Qt::ShiftModifier, "Shift"}}};

/// Empty for a key that is the same in every layout.
QString nameByPlace(quint32 scanCode)
{
    struct Run {
        quint32 firstCode;
        const char* prefix;
        std::string_view keys;
    };

    constexpr std::array<Run, 7> runs{{{2, "", "1234567890-="},
                                       {16, "", "QWERTYUIOP[]"},
                                       {30, "", "ASDFGHJKL;'`"},
                                       {43, "", "\\ZXCVBNM,./"},
                                       {55, "Num ", "*"},
                                       {71, "Num ", "789-456+1230."},
                                       {98, "Num ", "/"}}};
    constexpr std::array<std::pair<quint32, const char*>, 6> modifiers{{{42, "Left Shift"},
                                                                        {54, "Right Shift"},
                                                                        {29, "Left Ctrl"},
                                                                        {97, "Right Ctrl"},
                                                                        {56, "Left Alt"},
                                                                        {100, "Right Alt"}}};
    const quint32 code = desktop::placeOfKey(scanCode);
    for (const Run& run : runs)
        if (code >= run.firstCode && code - run.firstCode < run.keys.size())
            return QString(run.prefix) + run.keys[code - run.firstCode];
    for (const auto& [modifierCode, name] : modifiers)
        if (code == modifierCode)
            return name;
    return {};
}

QString nameBySymbol(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Shift:
        return "Left Shift";
    case Qt::Key_Control:
        return "Left Ctrl";
    case Qt::Key_Alt:
        return "Left Alt";
    case Qt::Key_Meta:
        return "Meta";
    case Qt::Key_Backtab:
        return "Tab";
    case Qt::Key_Return:
        return "Enter";
    case Qt::Key_Enter:
        return "Num Enter";
    case 0:
    case Qt::Key_unknown:
        return QString("Key %1").arg(event.nativeScanCode());
    default:
        break;
    }
    const bool onNumberPad =
        event.modifiers().testFlag(Qt::KeypadModifier) && event.key() < Qt::Key_Escape;
    return (onNumberPad ? "Num " : "") + QKeySequence(event.key()).toString();
}
} // namespace

Key Key::parse(const QString& text)
{
    Key key{text.trimmed()};
    for (const auto& [modifier, name] : modifierNames)
        if (const QString prefix = QString(name) + '+';
            key.name.startsWith(prefix, Qt::CaseInsensitive)) {
            key.chord |= modifier;
            key.name.remove(0, prefix.size());
        }
    if (key.name.size() == 1)
        key.name = key.name.toUpper();
    return key;
}

std::optional<Key> Key::named(const QString& text)
{
    static const QRegularExpression ownNames(
        R"(^(.|Meta|Enter|Num (.|Enter)|(Left|Right) (Shift|Ctrl|Alt)|Key \d+|Pad (Button \d+|)"
        R"((Stick )?(Left|Right|Up|Down)|South|East|West|North|Select|Home|Start|[LR][123]))$)");
    Key key = parse(text);
    QStringList words = key.name.toLower().split(u' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word[0] = word[0].toUpper();
    if (ownNames.match(key.name).hasMatch())
        return key;
    if (ownNames.match(words.join(u' ')).hasMatch())
        return Key{words.join(u' '), key.chord};
    const QKeySequence sequence = QKeySequence::fromString(key.name);
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown ||
        sequence[0].keyboardModifiers() != Qt::NoModifier)
        return std::nullopt;
    return Key{sequence[0].key() == Qt::Key_Return ? "Enter" : sequence.toString(), key.chord};
}

Key Key::struck(const QKeyEvent& event)
{
    const QString name = nameByPlace(event.nativeScanCode());
    return {name.isEmpty() ? nameBySymbol(event) : name};
}

Key Key::chordOf(const QKeyEvent& event)
{
    Key key = struck(event);
    if (key.modifier() != Qt::NoModifier)
        return key;
    key.chord = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::ShiftModifier);
    if (key.chord.testFlag(Qt::ControlModifier) && event.key() >= Qt::Key_A &&
        event.key() <= Qt::Key_Z)
        key.name = QChar(event.key());
    return key;
}

QString Key::toString() const
{
    QString text;
    for (const auto& [modifier, prefix] : modifierNames)
        if (chord.testFlag(modifier))
            text += QString(prefix) + '+';
    return text + name;
}

Qt::KeyboardModifier Key::modifier() const
{
    for (const auto& [modifier, suffix] : modifierNames)
        if (name.endsWith(suffix))
            return modifier;
    return Qt::NoModifier;
}
} // namespace sf
