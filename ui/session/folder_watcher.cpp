#include "session/folder_watcher.h"

#include "formats/text.h"

#include <QDateTime>
#include <QDir>
#include <QPointer>

namespace sf {
namespace {
QStringList fileNamesOf(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    return names;
}

/// Those that came after `since` and by `until`, and the `retries` that are not changing.
QStringList filesToImport(const QDir& folder, qint64 since, qint64 until,
                          const QStringList& retries)
{
    QStringList files;
    for (const QFileInfo& file : folder.entryInfoList(sourcePatterns(), QDir::Files)) {
        // Unlike the time of writing, this one also changes when an old file is moved here.
        const qint64 came = file.metadataChangeTime().toMSecsSinceEpoch();
        if (came <= until && (came > since || retries.contains(file.fileName())) &&
            mayHoldGames(file.fileName(), [&] { return inputFileAt(file.filePath()); }))
            files << file.filePath();
    }
    return files;
}
} // namespace

FolderWatcher::FolderWatcher(Opener& opener, Notices& notices, std::chrono::milliseconds settling)
    : m_opener(opener), m_notices(notices), m_settling(settling)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(settling / 2);
    connect(&m_timer, &QTimer::timeout, this, &FolderWatcher::look);
}

void FolderWatcher::watch(const QString& folder, const Mark& mark)
{
    if (std::exchange(m_folder, folder) == folder)
        return;
    ++m_serial;
    m_mark = mark;
    m_isReadable = true;
    m_problems.clear();
    m_nextRetry = {};
    tell();
    folder.isEmpty() ? m_timer.stop() : m_timer.start();
}

void FolderWatcher::look()
{
    const bool retries = m_nextRetry.hasExpired();
    m_pool.start([this, path = m_folder, serial = m_serial, mark = m_mark, retries] {
        const QDir folder(path);
        Look found{folder.exists() && folder.isReadable(),
                   QDateTime::currentMSecsSinceEpoch() - m_settling.count()};
        found.files =
            filesToImport(folder, mark.until, found.until, retries ? mark.retries : QStringList());
        QMetaObject::invokeMethod(this, [this, serial, found, retries] {
            if (serial == m_serial)
                importFound(found, retries);
        });
    });
}

void FolderWatcher::importFound(const Look& found, bool retries)
{
    m_isReadable = found.isReadable;
    if (found.files.isEmpty())
        return noteReport({}, found, retries && found.isReadable);
    m_opener.import(
        found.files, Opener::Arrives::Quietly,
        [this, alive = QPointer(this), serial = m_serial, found, retries](const auto& report) {
            if (alive && serial == m_serial)
                noteReport(report, found, retries);
        });
}

void FolderWatcher::noteReport(const ImportReport& report, const Look& found, bool retries)
{
    const Mark before = m_mark;
    // A retry that was not found has been deleted, or is changing and will come as a new file.
    for (const QString& name :
         fileNamesOf(found.files) + (retries ? before.retries : QStringList())) {
        m_mark.retries.removeAll(name);
        m_problems.remove(name);
    }
    for (const QString& name : fileNamesOf(report.failed + report.brokenOff))
        for (const QString& problem : report.problems)
            if (problem.startsWith(name + ": "))
                m_problems[name] = problem;
    for (const QString& name : fileNamesOf(report.left))
        m_problems[name] = tr("%1: the reading was stopped").arg(name);
    m_mark.retries << fileNamesOf(report.outOfReach);
    // FFmpeg may have been killed. If it happens again, the file itself is cut off.
    for (const QString& name : fileNamesOf(report.brokenOff))
        if (!m_brokenOff.contains(name)) {
            m_brokenOff << name;
            m_mark.retries << name;
        }
    if (!found.files.isEmpty()) {
        m_mark.until = std::max(m_mark.until, found.until);
        if (retries || before.retries.isEmpty())
            m_nextRetry.setRemainingTime(3 * m_settling);
    }
    if (m_mark.until != before.until || m_mark.retries != before.retries)
        emit moved(m_mark);
    if (report.stored > 0)
        m_notices.confirm(tr("Games stored from the watched folder: %1").arg(report.stored));
    tell();
    m_timer.start();
}

void FolderWatcher::tryAgain()
{
    m_mark.retries << m_problems.keys();
    m_mark.retries.removeDuplicates();
    m_nextRetry = {};
    m_told.clear();
}

void FolderWatcher::tell()
{
    Notices::Notice notice{Notices::Topic::WatchedFolder};
    if (!m_isReadable) {
        notice.text = tr("The watched folder %1 is missing or cannot be read. Watching goes on "
                         "when it is back.")
                          .arg(m_folder);
    } else if (!m_problems.isEmpty()) {
        notice.text =
            tr("Not imported from the watched folder: %1").arg(listed(m_problems.values()));
        notice.offer = tr("Try again");
        notice.accept = [this] { tryAgain(); };
        notice.dismiss = [this] {
            m_problems.removeIf(
                [this](auto problem) { return !m_mark.retries.contains(problem.key()); });
        };
    }
    if (std::exchange(m_told, notice.text) != notice.text)
        m_notices.set(notice);
}
} // namespace sf
