#include "qt/library_service.h"

#include "formats/text.h"
#include "storage/files.h"
#include "storage/salvage.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSemaphore>

namespace sf {
LibraryService::LibraryService(QString path, QObject* parent)
    : QObject(parent), m_path(std::move(path))
{
    m_worker.moveToThread(&m_thread);
}

LibraryService::~LibraryService()
{
    if (!m_thread.isRunning())
        return;
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_library.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

bool LibraryService::exists() const
{
    return m_thread.isRunning() || QFileInfo::exists(m_path);
}

void LibraryService::run(std::function<void(Library&)> work)
{
    m_thread.start();
    QMetaObject::invokeMethod(&m_worker, [this, work = std::move(work)] {
        try {
            perform(work);
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(
                this, [this, message = messageOf(error), isOpen = m_library != nullptr] {
                    emit failed(message);
                    if (!isOpen)
                        emit unavailable(message);
                });
        }
    });
}

void LibraryService::runAndWait(const std::function<void(Library&)>& work)
{
    m_thread.start();
    const auto done = std::make_shared<QSemaphore>();
    QStringList problems;
    QMetaObject::invokeMethod(&m_worker, [&, done] {
        try {
            perform(work);
        } catch (const std::exception& error) {
            problems << messageOf(error);
        }
        done->release();
    });
    done->acquire();
    if (!problems.isEmpty())
        fail(problems.first());
}

void LibraryService::afterAllWork(QObject* receiver, std::function<void()> call)
{
    QMetaObject::invokeMethod(&m_worker,
                              [this, alive = QPointer(receiver), call = std::move(call)] {
                                  QMetaObject::invokeMethod(this, [alive, call] {
                                      if (alive)
                                          call();
                                  });
                              });
}

bool LibraryService::finishWithin(QDeadlineTimer deadline)
{
    bool finished = true;
    if (m_thread.isRunning()) {
        const auto reached = std::make_shared<QSemaphore>();
        QMetaObject::invokeMethod(&m_worker, [reached] { reached->release(); });
        finished = reached->tryAcquire(1, static_cast<int>(deadline.remainingTime()));
    }
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return finished;
}

void LibraryService::perform(const std::function<void(Library&)>& work)
{
    try {
        if (!m_library)
            m_library = std::make_unique<Library>(m_path);
        work(*m_library);
    } catch (const DamagedLibrary& error) {
        m_library.reset();
        const QString copy = at(m_path, [&] { return setAside(m_path); });
        for (const char* suffix : {"-wal", "-shm"})
            QFile::rename(m_path + suffix, copy + suffix);
        const Salvage saved = salvageLibrary(copy, m_path);
        const QString message =
            tr("%1. Games carried over into a new one: %2. Games lost: %3. The damaged file is "
               "kept as %4.")
                .arg(messageOf(error), QString::number(saved.games),
                     saved.games + saved.lostGames > 0 ? QString::number(saved.lostGames)
                                                       : tr("any that it held"),
                     QFileInfo(copy).fileName());
        QMetaObject::invokeMethod(this, [this, message] { emit replaced(message); });
        m_library = std::make_unique<Library>(m_path);
        work(*m_library);
    }
}
} // namespace sf
