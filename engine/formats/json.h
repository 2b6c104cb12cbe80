#pragma once

#include "core/flags.h"
#include "formats/text.h"
#include "formats/upgrades.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace sf {
/// The words that stand for an enum's values in files, in the enum's order.
using Words = std::span<const char* const>;

template <typename Enum>
QString wordFor(Enum value, Words words)
{
    return words[static_cast<std::size_t>(value)];
}

/// The words for the flags that are set. `words` is in the order of the bits.
template <typename Enum>
QJsonArray wordsFor(Flags<Enum> flags, Words words)
{
    QJsonArray list;
    for (std::size_t bit = 0; bit < words.size(); ++bit)
        if (flags.has(Flags<Enum>::fromBits(1U << bit)))
            list << words[bit];
    return list;
}

/// The place of `word` in `words`, in any letter case. Throws `Error`, listing them, if it has
/// none.
int indexOfWord(const QString& word, Words words);

/// Parses a document whose top level is an object. Throws `Error`, also when it holds so many
/// values that it would take too much memory.
QJsonObject parseObject(const QByteArray& bytes);

/// Brings a stored document up to the newest version. Throws `Error`.
QJsonObject upgraded(QJsonObject root, const QString& format, Upgrades<QJsonObject> upgrades);

/// Reads an object's keys strictly: a value of the wrong type or size is an `Error` that names it.
class JsonReader {
public:
    explicit JsonReader(const QJsonValue& value);

    bool has(const QString& key) const { return m_object.contains(key); }

    QStringList keys() const { return m_object.keys(); }

    qint64 integer(const QString& key, qint64 low, qint64 high) const;

    // Each of these gives its fallback, or an empty value, where the key is absent.
    template <typename Integer>
    void readInto(Integer& target, const QString& key) const
    {
        if (has(key))
            target = static_cast<Integer>(integer(key, 0, std::numeric_limits<Integer>::max()));
    }

    double number(const QString& key, double low, double high, double fallback) const;
    bool flag(const QString& key, bool fallback = false) const;
    QString text(const QString& key, qsizetype longest) const;
    QJsonArray list(const QString& key, qsizetype longest) const;
    QStringList texts(const QString& key, qsizetype longest) const;
    QJsonObject object(const QString& key) const;

    template <typename Enum>
    Enum choice(const QString& key, Words words, Enum fallback = {}) const
    {
        return has(key)
                   ? at(key,
                        [&] {
                            return static_cast<Enum>(indexOfWord(m_object[key].toString(), words));
                        })
                   : fallback;
    }

    template <typename Enum>
    Flags<Enum> flags(const QString& key, Words words) const
    {
        Flags<Enum> flags;
        for (const QString& word : texts(key, std::ssize(words)))
            flags |= Flags<Enum>::fromBits(1U << indexOfWord(word, words));
        return flags;
    }

private:
    QJsonValue typed(const QString& key, QJsonValue::Type type, const QString& typeName) const;

    QJsonObject m_object;
};
} // namespace sf
