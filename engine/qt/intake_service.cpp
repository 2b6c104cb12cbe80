#include "qt/intake_service.h"

#include <QCoreApplication>

namespace sf {
IntakeService::IntakeService(LibraryAccess access)
    : m_intake(std::move(access), [this](const QString& trouble) {
          QMetaObject::invokeMethod(
              this, [this, trouble] { noteTrouble(trouble); }, Qt::QueuedConnection);
      })
{
    m_pool.setMaxThreadCount(1);
    m_timer.setInterval(std::chrono::seconds(3));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_pool.activeThreadCount() == 0)
            retry();
    });
}

void IntakeService::store(const Arrival& arrival)
{
    m_pool.start([this, arrival] { m_intake.store(arrival); });
}

void IntakeService::retry()
{
    m_pool.start([this] {
        const QList<qint64> games = m_intake.retry([this] { return m_isClosing.load(); });
        if (!games.isEmpty())
            QMetaObject::invokeMethod(this, [this, games] { emit caughtUp(games); });
    });
}

void IntakeService::finish()
{
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void IntakeService::noteTrouble(const QString& trouble)
{
    m_trouble = trouble;
    if (trouble.isEmpty())
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
    emit troubleChanged();
}
} // namespace sf
