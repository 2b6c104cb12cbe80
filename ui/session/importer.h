#pragma once

#include "qt/library_service.h"
#include "storage/imports.h"

#include <QThreadPool>

#include <atomic>

namespace sf {
/// Stores files from elsewhere in the library, one at a time, so that it can be stopped between
/// two.
class Importer : public QObject {
    Q_OBJECT

public:
    /// `paths` are files and folders.
    Importer(LibraryService& library, const QStringList& paths, QObject* parent = nullptr);

    ~Importer() override { cancel(); }

    /// What has been stored stays. `finished` follows, once the file in hand is done.
    void cancel() { m_cancelled = true; }

signals:
    void progressed(int done, int total);
    /// Within a file that takes long to read.
    void readOn(int percent);
    void finished(const sf::ImportReport& report, int filesLeft);

private:
    void importNext();
    void store(const ListedFile& file);

    LibraryService& m_library;
    QStringList m_files;
    int m_done = 0;
    ImportReport m_report;
    std::atomic<bool> m_cancelled = false;
    /// Files are read here, so that a long video does not keep the library from its other work.
    QThreadPool m_reader;
};
} // namespace sf
