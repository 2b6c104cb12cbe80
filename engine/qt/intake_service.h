#pragma once

#include "storage/intake.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace sf {
/// Owns an `Intake`, and offers its waiting games to the library until they are stored.
class IntakeService : public QObject {
    Q_OBJECT

public:
    explicit IntakeService(LibraryAccess access);

    ~IntakeService() override { m_isClosing = true; }

    /// Its functions may wait for the library, so they are for other threads.
    Intake& intake() { return m_intake; }

    void store(const Arrival& arrival);
    /// Tries now, also the games that other programs have left waiting.
    void retry();
    /// Waits for the try that is under way, and delivers its signals.
    void finish();

    /// A sentence about the games that are waiting. Empty if there are none.
    const QString& trouble() const { return m_trouble; }

signals:
    void troubleChanged();
    /// Games that had to wait are in the library now.
    void caughtUp(const QList<qint64>& games);

private:
    void noteTrouble(const QString& trouble);

    Intake m_intake;
    QString m_trouble;
    QTimer m_timer;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_pool;
};
} // namespace sf
