#pragma once

#include "formats/any_file.h"
#include "storage/library.h"

namespace sf {
/// Reads the start of a file, and leaves the rest until it is needed. Throws `Error`.
InputFile inputFileAt(const QString& path);

struct ImportReport {
    int stored = 0;
    int known = 0;         ///< Games that the library had already.
    QList<qint64> unnamed; ///< The games whose files do not say who played them.
    QStringList problems;  ///< Each names its file.

    ImportReport& operator+=(const ImportReport& other);
};

/// The files that were named, and those in the folders named whose ending is some source's.
QStringList importableFiles(const QStringList& paths);

/// A file from elsewhere whose games have been listed, which for a video takes long.
struct ListedFile {
    QString path;
    std::optional<AnyFile> content; ///< Empty if it cannot be read.
    QStringList problems;
};

ListedFile listFile(const QString& path, const Progress& progress = unwatched);
/// Stores each of its games. A problem with the file goes into the report; one with the library is
/// thrown as an `Error`.
ImportReport importFile(Library& library, const ListedFile& file);
} // namespace sf
