#include "storage/files.h"

#include "formats/text.h"
#include "platform/system.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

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
    const auto require = [](bool succeeded, const QFileDevice& file) {
        if (!succeeded)
            fail(QObject::tr("cannot be written: %1").arg(file.errorString()));
    };
    const auto writeTo = [&](QFileDevice& file) {
        require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
        // A write that is cut short gives no reason. The next one does.
        for (qint64 done = 0, count = 0; done < bytes.size(); done += count) {
            count = file.write(bytes.constData() + done, bytes.size() - done);
            require(count > 0, file);
        }
    };
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir()) {
        QFile stream(path);
        return writeTo(stream);
    }
    QSaveFile file(path);
    writeTo(file);
    require(file.commit(), file);
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return QFileInfo(path).isFile() &&
           std::filesystem::equivalent(QFile(path).filesystemFileName(),
                                       QFile(other).filesystemFileName(), missing);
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
    return platform::configRoot() + "/stackframe";
}

QString settingsPath()
{
    return configFolder() + "/settings.json";
}

QString dataFolder()
{
    return platform::dataRoot() + "/stackframe";
}
} // namespace sf
