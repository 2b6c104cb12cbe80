#include "storage/files.h"

#include "formats/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include <filesystem>

namespace sf {
QByteArray readFile(const QString& path, qint64 limit)
{
    if (QFileInfo(path).isDir())
        fail(QObject::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(QObject::tr("cannot be opened: %1").arg(file.errorString()));
    QByteArray bytes;
    // A pipe has no size, so the limit is also checked while reading.
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray chunk = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            fail(QObject::tr("cannot be read: %1").arg(file.errorString()));
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    fail(QObject::tr("the file is larger than the limit of %1 MiB").arg(limit >> 20));
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // On a full disk commit() alone can report success, and leave a stub.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        fail(QObject::tr("cannot be written: %1").arg(file.errorString()));
}

void makeFolder(const QString& path)
{
    // QDir::mkpath does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error)
        fail(QObject::tr("%1: the folder cannot be made: %2").arg(path, toQt(error.message())));
}

QString setAside(const QString& path)
{
    QString copy = path + ".damaged";
    for (int number = 2; QFileInfo::exists(copy); ++number)
        copy = path + ".damaged-" + QString::number(number);
    if (QFile file(path); !file.rename(copy))
        fail(QObject::tr("cannot be renamed: %1").arg(file.errorString()));
    return copy;
}

QString unusedPath(const QString& stem, const QString& ending)
{
    QString path = stem + '.' + ending;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + '.' + ending;
    return path;
}

QString configFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/stackframe";
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stackframe";
}
} // namespace sf
