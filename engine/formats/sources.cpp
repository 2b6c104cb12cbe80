#include "formats/sources.h"

#include "formats/gzip.h"
#include "formats/imports/nestrischamps.h"
#include "formats/imports/tetrio.h"
#include "formats/text.h"

namespace sf {
std::span<const Source> allSources()
{
    static constexpr std::array sources{
        Source{"NestrisChamps", "ngf ngf.part", isNestrisChamps, listNestrisChamps},
        Source{"TETR.IO", "ttr ttrm", isTetrio, listTetrio},
    };
    return sources;
}

QString sourceNames()
{
    QStringList names;
    for (const Source& source : allSources())
        names << source.name;
    const QString last = names.takeLast();
    return QObject::tr("%1 or %2").arg(names.join(", "), last);
}

QStringList sourcePatterns()
{
    QStringList patterns;
    for (const Source& source : allSources())
        for (const QString& ending : QString(source.endings).split(u' '))
            patterns << "*." + ending << "*." + ending + ".gz";
    return patterns;
}

InputFile::InputFile(const QByteArray& bytes, qint64 date)
    : m_start(bytes.left(startLength)), m_date(date), m_stored(bytes)
{}

InputFile::InputFile(QString path, QByteArray start, std::function<QByteArray()> readWhole,
                     qint64 date)
    : m_path(std::move(path)), m_start(std::move(start)), m_readWhole(std::move(readWhole)),
      m_date(date)
{}

qint64 InputFile::date() const
{
    return dateOfGzip(m_start) > 0 ? dateOfGzip(m_start) : m_date;
}

const QByteArray& InputFile::storedBytes() const
{
    return m_stored ? *m_stored : m_stored.emplace(m_readWhole());
}

const QByteArray& InputFile::bytes() const
{
    return m_unpacked ? *m_unpacked : m_unpacked.emplace(unpacked(storedBytes(), m_isWhole));
}

QByteArray InputFile::text() const
{
    QByteArray text = withoutByteOrderMark(bytes());
    if (!m_isWhole)
        fail(QObject::tr("the gzip file is damaged or cut off"));
    return text;
}

bool InputFile::isWhole() const
{
    return m_isWhole;
}
} // namespace sf
