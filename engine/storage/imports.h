#pragma once

#include "formats/any_file.h"
#include "storage/library.h"

namespace sf {
/// Reads a file of any kind, with the time of its last change for a game that has no date. Throws
/// `Error`.
AnyFile openAnyFile(const QString& path, const QByteArray& bytes);

struct ImportReport {
    int stored = 0;
    int known = 0;        ///< Games that the library had already.
    QStringList problems; ///< Each names its file.

    ImportReport& operator+=(const ImportReport& other);
};

/// The files that were named, and those in the folders named whose ending is NestrisChamps' or
/// TETR.IO's.
QStringList importableFiles(const QStringList& paths);
/// Stores each game of a file from elsewhere. A problem with the file goes into the report; one
/// with the library is thrown as an `Error`.
ImportReport importFile(Library& library, const QString& path);
} // namespace sf
