#pragma once

#include "storage/live_games.h"

#include <QThreadPool>

#include <atomic>

namespace sf {
/// Follows a live source on a thread of its own, and stores its games as they go.
class ConsoleWatcher : public QObject {
    Q_OBJECT

public:
    ConsoleWatcher(Intake& intake, const QString& source);

    ~ConsoleWatcher() override { stop(); }

    /// A game that is under way is stored as far as it has come.
    void stop() { m_isCancelled = true; }

    /// As `LiveGames::chooseSide`.
    void chooseSide(int side);

signals:
    /// Only when something has changed. Nothing while no game is in view.
    void seen(const std::optional<sf::Position>& position);
    /// Games are being played at the same time, on more sides than were seen before.
    void sidesSeen(int sides);
    /// Not for a game that has to wait for the library.
    void gameEnded(qint64 id, int side);
    /// Every game has been handed to the intake. `problem` is empty if the source did not fail.
    void stopped(const QString& problem);

private:
    void follow(const QString& source);
    void store(const video::LiveGame& game);

    LiveGames m_games;
    int m_sides = 0;
    std::atomic<bool> m_isCancelled = false;
    /// One thread, apart from the watching one, which would miss pictures while it waited.
    QThreadPool m_storing;
    QThreadPool m_watching;
};
} // namespace sf
