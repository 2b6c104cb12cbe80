#pragma once

#include "qt/library_service.h"
#include "storage/imports.h"

namespace sf {
/// Stores files from elsewhere in the library, one at a time, so that it can be stopped between
/// two.
class Importer : public QObject {
    Q_OBJECT

public:
    /// `paths` are files and folders.
    Importer(LibraryService& library, const QStringList& paths, QObject* parent = nullptr);

    /// What has been stored stays. `finished` follows, once the file in hand is done.
    void cancel() { m_cancelled = true; }

signals:
    void progressed(int done, int total);
    void finished(const sf::ImportReport& report, int filesLeft);

private:
    void importNext();

    LibraryService& m_library;
    QStringList m_files;
    int m_done = 0;
    ImportReport m_report;
    bool m_cancelled = false;
};
} // namespace sf
