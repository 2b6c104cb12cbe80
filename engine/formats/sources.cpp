#include "formats/sources.h"

#include "formats/gzip.h"
#include "formats/imports/jstris.h"
#include "formats/imports/nestrischamps.h"
#include "formats/tetrio/tetrio.h"
#include "formats/text.h"
#include "formats/video/video.h"

#include <QDir>

namespace sf {
namespace {
QStringList patternsOf(const Source& source)
{
    QStringList patterns;
    for (const QString& ending : QString(source.endings).split(u' '))
        patterns << "*." + ending << "*." + ending + ".gz";
    return patterns;
}
} // namespace

std::span<const Source> allSources()
{
    static constexpr std::array sources{
        // It is asked first, because the others read the whole file.
        Source{"video", video::endings, isVideo, listVideo},
        Source{"NestrisChamps", "ngf ngf.part", isNestrisChamps, listNestrisChamps},
        Source{"TETR.IO", "ttr ttrm", isTetrio, listTetrio},
        Source{"Jstris", "txt json", isJstris, listJstris, true},
    };
    return sources;
}

QString sourceNames()
{
    QStringList names;
    for (const Source& source : allSources())
        names << source.name;
    std::ranges::rotate(names, names.begin() + 1);
    const QString last = names.takeLast();
    return QObject::tr("%1 or %2").arg(names.join(", "), last);
}

QStringList sourcePatterns()
{
    QStringList patterns;
    for (const Source& source : allSources())
        patterns << patternsOf(source);
    return patterns;
}

bool mayHoldGames(const QString& name, const std::function<InputFile()>& open)
{
    return std::ranges::any_of(allSources(), [&](const Source& source) {
        try {
            return QDir::match(patternsOf(source), name) &&
                   (!source.sharesEndings || source.recognises(open()));
        } catch (const Error&) {
            return false;
        }
    });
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
