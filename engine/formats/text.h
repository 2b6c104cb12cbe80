#pragma once

#include "core/error.h"

#include <QByteArray>
#include <QObject>
#include <QStringList>

namespace sf {
[[noreturn]] inline void fail(const QString& message)
{
    throw Error(message.toStdString());
}

inline QString messageOf(const std::exception& error)
{
    return QString::fromUtf8(error.what());
}

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// Runs `work`, and puts `place` before the message of any `Error` that it throws.
template <typename Work>
auto at(const QString& place, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        fail(place + ": " + messageOf(error));
    }
}

/// Runs `work`, and adds the message of any `Error` that it throws to `problems`.
template <typename Work>
void tolerate(QStringList& problems, Work work)
{
    try {
        work();
    } catch (const Error& error) {
        problems << messageOf(error);
    }
}

/// Text saved as UTF-16 or with a byte order mark, as plain UTF-8. Other bytes stay as they are.
QByteArray withoutByteOrderMark(const QByteArray& bytes);
/// A piece of the user's text that is safe to quote in a one-line message.
QString quoted(QStringView text);

/// The first few of some messages in one line, and how many more there are.
QString listed(const QStringList& messages);

/// Walks over lines that end in LF, CRLF or CR, without copying them.
class LineReader {
public:
    explicit LineReader(const QByteArray& bytes) : m_rest(bytes.constData(), bytes.size()) {}

    bool atEnd() const { return m_rest.empty(); }

    /// The next line, without white space at its ends.
    std::string_view next();

    /// The number of the line that `next` last gave.
    int number() const { return m_number; }

    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
    int m_number = 0;
};
} // namespace sf
