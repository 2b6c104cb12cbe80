#include "session/folder_watcher.h"

#include <QDateTime>
#include <QDir>

namespace sf {
FolderWatcher::FolderWatcher(LibraryService& library, std::chrono::milliseconds settling)
    : m_library(library)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(settling);
    connect(&m_timer, &QTimer::timeout, this, &FolderWatcher::look);
}

void FolderWatcher::watch(const QString& folder, qint64 since)
{
    if (std::exchange(m_folder, folder) == folder)
        return;
    m_since = since;
    m_importer.reset();
    m_watcher.reset();
    if (folder.isEmpty())
        return m_timer.stop();
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{folder});
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    m_timer.start();
}

void FolderWatcher::look()
{
    if (m_importer)
        return m_timer.start();
    const qint64 settled = QDateTime::currentMSecsSinceEpoch() - m_timer.interval();
    QStringList files;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList(sourcePatterns(), QDir::Files)) {
        // Unlike the time of writing, this one also changes when an old file is moved here.
        const qint64 came = file.metadataChangeTime().toMSecsSinceEpoch();
        if (came > settled)
            m_timer.start();
        else if (came > m_since &&
                 mayHoldGames(file.fileName(), [&] { return inputFileAt(file.filePath()); }))
            files << file.filePath();
    }
    if (files.isEmpty())
        return;
    m_importer = std::make_unique<Importer>(m_library, files);
    connect(
        m_importer.get(), &Importer::finished, this,
        [this, settled](const ImportReport& report) {
            m_importer.reset();
            emit imported(report, m_since = settled);
        },
        Qt::QueuedConnection);
}
} // namespace sf
