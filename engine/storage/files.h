#pragma once

#include <QByteArray>
#include <QString>

namespace sf {
inline constexpr qint64 maxFileSize = qint64{256} << 20;
inline constexpr qint64 maxSettingsSize = 1 << 20;

/// Throws `Error` if the file cannot be read or is larger than `limit`.
QByteArray readFile(const QString& path, qint64 limit = maxFileSize);
/// Replaces the file whole, or leaves the old one as it was and throws `Error`. A pipe or a
/// device is written to.
void writeFile(const QString& path, const QByteArray& bytes);
/// Whether both lead to one plain file, by whatever links.
bool isSameFile(const QString& path, const QString& other);
/// With any missing parents. Its `Error` names the folder.
void makeFolder(const QString& path);
/// Renames a damaged file to a name that is not yet taken, and returns that. Throws `Error`.
QString setAside(const QString& path);
/// `stem.ending`, or if that is taken `stem-2.ending`, and so on.
QString unusedPath(const QString& stem, const QString& ending);

QString configFolder();
QString settingsPath();
QString dataFolder();
} // namespace sf
