#pragma once

#include "session/importer.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sf {
/// Imports the replays and videos that appear in a folder.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// A recorder is taken to have finished with a file that has not changed for this long.
    explicit FolderWatcher(LibraryService& library,
                           std::chrono::milliseconds settling = std::chrono::seconds(5));

    /// Takes the files that came after `since`, in milliseconds since 1970. No folder ends it.
    void watch(const QString& folder, qint64 since);

signals:
    /// All that had come by `until` has been dealt with.
    void imported(const sf::ImportReport& report, qint64 until);

private:
    void look();

    LibraryService& m_library;
    QString m_folder;
    qint64 m_since = 0;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_timer;
    std::unique_ptr<Importer> m_importer; ///< While it is at work.
};
} // namespace sf
