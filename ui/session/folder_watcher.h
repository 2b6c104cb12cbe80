#pragma once

#include "session/notices.h"
#include "session/opener.h"

#include <QDeadlineTimer>

namespace sf {
/// Imports the replays and videos that appear in a folder. It looks every few seconds, which also
/// works for a folder that is on a network, or is deleted and made again.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// How far the folder has been dealt with.
    struct Mark {
        qint64 until = 0;    ///< All files that came by this time, in milliseconds since 1970,
        QStringList retries; ///< but for those with these names.
    };

    /// A recorder is taken to have finished with a file that has not changed for `settling`.
    FolderWatcher(Opener& opener, Notices& notices,
                  std::chrono::milliseconds settling = std::chrono::seconds(5));

    /// No folder ends it.
    void watch(const QString& folder, const Mark& mark);

signals:
    void moved(const sf::FolderWatcher::Mark& mark);

private:
    struct Look {
        bool isReadable = false;
        qint64 until = 0;
        QStringList files;
    };

    void look();
    void importFound(const Look& found, bool retries);
    void noteReport(const ImportReport& report, const Look& found, bool retries);
    void tryAgain();
    void tell();

    Opener& m_opener;
    Notices& m_notices;
    std::chrono::milliseconds m_settling;
    QString m_folder;
    int m_serial = 0; ///< Tells the answers for an earlier folder from this one's.
    Mark m_mark;
    bool m_isReadable = true;
    QMap<QString, QString> m_problems; ///< By the file's name.
    QStringList m_brokenOff;           ///< These have had their second reading.
    QString m_told;
    QDeadlineTimer m_nextRetry;
    QTimer m_timer;
    QThreadPool m_pool;
};
} // namespace sf
