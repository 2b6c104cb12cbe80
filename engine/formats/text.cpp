#include "formats/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace sf {
QByteArray withoutByteOrderMark(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return bytes;
    if (*encoding == QStringConverter::Utf8)
        return bytes.mid(3);
    return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
}

QString quoted(QStringView text)
{
    constexpr int longest = 40;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown)
        if (!character.isPrint())
            character = u'?';
    return u'"' + shown + (text.size() > longest ? "...\"" : "\"");
}

QString listed(const QStringList& messages)
{
    constexpr qsizetype most = 4;
    const QString first = messages.mid(0, most).join("; ");
    return messages.size() > most
               ? QObject::tr("%1; and %2 more").arg(first, QString::number(messages.size() - most))
               : first;
}

std::string_view LineReader::next()
{
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }) -
        m_rest.begin());
    std::string_view line = m_rest.substr(0, length);
    m_rest.remove_prefix(length);
    if (m_rest.starts_with('\r'))
        m_rest.remove_prefix(1);
    if (m_rest.starts_with('\n'))
        m_rest.remove_prefix(1);
    ++m_number;
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}
} // namespace sf
