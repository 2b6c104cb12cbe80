#pragma once

#include "qt/library_service.h"

#include <QThreadPool>

namespace sf {
/// Follows a live source on a thread of its own, and stores its games as they go.
class ConsoleWatcher : public QObject {
    Q_OBJECT

public:
    ConsoleWatcher(LibraryService& library, const QString& source, QObject* parent = nullptr);

    /// A game that is under way is stored as far as it has come.
    ~ConsoleWatcher() override { m_isCancelled = true; }

signals:
    /// Only when something has changed. Nothing while no game is in view.
    void seen(const std::optional<sf::Position>& position);
    void gameEnded(qint64 id);
    /// `problem` is empty if a file simply came to its end.
    void stopped(const QString& problem);

private:
    void follow(LibraryService& library, const QString& source);

    std::atomic<bool> m_isCancelled = false;
    QThreadPool m_pool;
};
} // namespace sf
