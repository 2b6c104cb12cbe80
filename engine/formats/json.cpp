#include "formats/json.h"

#include <QJsonDocument>

namespace sf {
namespace {
/// Parsed JSON takes up to forty times the room of its text, so its parts are counted first.
void requireModestSize(const QByteArray& json)
{
    constexpr int maxContainers = 1'000'000;
    constexpr int maxValues = 8'000'000;
    int containers = 0;
    int values = 0;
    bool inString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char c = json[index];
        if (c == '"')
            inString = !inString;
        else if (inString)
            index += c == '\\' ? 1 : 0;
        else if (c == '[' || c == '{')
            ++containers;
        else if (c == ',' || c == ':')
            ++values;
    }
    if (containers > maxContainers || values > maxValues)
        fail(QObject::tr("the file is past the limit of a million lists and objects, or eight "
                         "million keys and values"));
}
} // namespace

int indexOfWord(const QString& word, Words words)
{
    QStringList all;
    for (const char* candidate : words)
        all << candidate;
    const qsizetype index = all.indexOf(word.trimmed().toLower());
    if (index < 0)
        fail(QObject::tr("%1 is not one of %2").arg(quoted(word), all.join(", ")));
    return static_cast<int>(index);
}

QJsonObject parseObject(const QByteArray& bytes)
{
    const QByteArray json = withoutByteOrderMark(bytes);
    requireModestSize(json);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        fail(QObject::tr("line %1, byte %2: the file is damaged or cut off (%3)")
                 .arg(json.left(error.offset).count('\n') + 1)
                 .arg(error.offset)
                 .arg(error.errorString()));
    return document.object();
}

QJsonObject upgraded(QJsonObject root, const QString& format, Upgrades<QJsonObject> upgrades)
{
    if (root.value("format") != format)
        fail(QObject::tr("this is not a %1 file").arg(format));
    const qint64 version = JsonReader(root).integer("version", 1, std::numeric_limits<int>::max());
    upgrade(root, static_cast<int>(version), upgrades);
    return root;
}

JsonReader::JsonReader(const QJsonValue& value) : m_object(value.toObject())
{
    if (!value.isObject())
        fail(QObject::tr("expected an object in braces"));
}

QJsonValue JsonReader::typed(const QString& key, QJsonValue::Type type,
                             const QString& typeName) const
{
    QJsonValue value = m_object[key];
    if (!value.isUndefined() && value.type() != type)
        fail(QObject::tr("%1 must be %2").arg(quoted(key), typeName));
    return value;
}

qint64 JsonReader::integer(const QString& key, qint64 low, qint64 high) const
{
    const qint64 value = m_object[key].toInteger(low - 1);
    if (value < low || value > high)
        fail(QObject::tr("%1 must be a whole number from %2 to %3")
                 .arg(quoted(key), QString::number(low), QString::number(high)));
    return value;
}

double JsonReader::number(const QString& key, double low, double high, double fallback) const
{
    if (!has(key))
        return fallback;
    const double value = m_object[key].toDouble(low - 1);
    if (value < low || value > high)
        fail(QObject::tr("%1 must be a number from %2 to %3").arg(key).arg(low).arg(high));
    return value;
}

bool JsonReader::flag(const QString& key, bool fallback) const
{
    return typed(key, QJsonValue::Bool, QObject::tr("true or false")).toBool(fallback);
}

QString JsonReader::text(const QString& key, qsizetype longest) const
{
    QString value = typed(key, QJsonValue::String, QObject::tr("text")).toString();
    if (value.size() > longest)
        fail(QObject::tr("%1 is longer than %2 characters")
                 .arg(quoted(key), QString::number(longest)));
    return value;
}

QJsonArray JsonReader::list(const QString& key, qsizetype longest) const
{
    QJsonArray value = typed(key, QJsonValue::Array, QObject::tr("a list")).toArray();
    if (value.size() > longest)
        fail(QObject::tr("%1 has more than %2 entries").arg(quoted(key), QString::number(longest)));
    return value;
}

QStringList JsonReader::texts(const QString& key, qsizetype longest) const
{
    QStringList result;
    for (const auto& entry : list(key, longest)) {
        if (!entry.isString())
            fail(QObject::tr("%1 must be a list of texts").arg(quoted(key)));
        result << entry.toString();
    }
    return result;
}

QJsonObject JsonReader::object(const QString& key) const
{
    return typed(key, QJsonValue::Object, QObject::tr("an object")).toObject();
}
} // namespace sf
