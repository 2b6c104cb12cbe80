#pragma once

#include "qt/library_service.h"
#include "storage/imports.h"

#include <atomic>

namespace sf {
/// Stores files from elsewhere in the library, one at a time, so that it can be stopped between
/// two.
class Importer : public QObject {
    Q_OBJECT

public:
    /// `paths` are files and folders.
    Importer(LibraryService& library, const QStringList& paths, QObject* parent = nullptr);

    /// What has been stored stays. `finished` follows, once the game in hand is done.
    void cancel() { *m_cancelled = true; }

signals:
    void progressed(int done, int total);
    void finished(const sf::ImportReport& report, int filesLeft);

private:
    void importNext();

    LibraryService& m_library;
    QStringList m_files;
    int m_done = 0;
    ImportReport m_report;
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>();
};
} // namespace sf
