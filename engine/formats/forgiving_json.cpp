#include "formats/forgiving_json.h"

#include "formats/json.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sf {
namespace {
constexpr int deepestRepair = 4;

/// The place of the quote that closes the string at `start`, or of the end of its line.
qsizetype endOfString(const QString& text, qsizetype start)
{
    qsizetype index = start + 1;
    while (index < text.size() && text[index] != u'"' && text[index] != u'\n')
        index += text[index] == u'\\' ? 2 : 1;
    return index;
}

/// The members of the object that `text` begins with. One ends at a comma, or where a new line
/// begins the next.
QStringList membersOf(const QString& text)
{
    QStringList members;
    qsizetype start = 1;
    qsizetype index = 1;
    bool hasValue = false;
    const auto endMember = [&] {
        members << text.mid(start, index - start).trimmed();
        start = index + 1;
        hasValue = false;
    };
    for (int depth = 0; index < text.size() && !(depth == 0 && text[index] == u'}'); ++index) {
        const QChar c = text[index];
        if (c == u'"')
            index = endOfString(text, index);
        else if (c == u'{' || c == u'[')
            ++depth;
        else if (c == u'}' || c == u']')
            depth = std::max(depth - 1, 0);
        else if (depth == 0 && c == u':')
            hasValue = true;
        if (depth == 0 && index < text.size() && (c == u',' || (text[index] == u'\n' && hasValue)))
            endMember();
    }
    endMember();
    members.removeAll(QString());
    return members;
}

QJsonObject repaired(const QString& text, QStringList& problems, int depth)
{
    static const QRegularExpression keyAndValue(R"re(^"?([^":]*)"?\s*:\s*(.*)$)re",
                                                QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression lastComma(R"(,\s*\]$)");
    QJsonObject object;
    for (const QString& member : membersOf(text)) {
        const QRegularExpressionMatch match = keyAndValue.match(member);
        const QString key = match.captured(1);
        const QString value = match.captured(2).replace(lastComma, "]");
        const QJsonArray parsed = QJsonDocument::fromJson(('[' + value + ']').toUtf8()).array();
        if (parsed.size() == 1)
            object[key] = parsed.first();
        else if (value.startsWith(u'{') && depth < deepestRepair)
            object[key] = repaired(value, problems, depth + 1);
        else
            problems
                << QObject::tr("%1 cannot be read").arg(quoted(match.hasMatch() ? key : member));
    }
    return object;
}
} // namespace

QJsonObject parseForgivingly(const QByteArray& bytes, QStringList& problems)
{
    try {
        return parseObject(bytes);
    } catch (const Error&) {
        const QByteArray json = withoutByteOrderMark(bytes);
        const QString text = decoded(json.toStdString()).trimmed();
        if (!text.startsWith(u'{') || !text.endsWith(u'}'))
            throw;
        const qsizetype known = problems.size();
        QJsonObject object = repaired(text, problems, 0);
        if (QJsonParseError error{};
            problems.size() == known && QJsonDocument::fromJson(json, &error).isNull())
            problems << QObject::tr(
                            "a stray or missing comma or quote near line %1 was passed over")
                            .arg(json.left(error.offset).count('\n') + 1);
        return object;
    }
}
} // namespace sf
