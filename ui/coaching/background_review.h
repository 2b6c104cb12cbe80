#pragma once

#include "qt/coach_service.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QTimer>

namespace sf {
/// Works through the library on one core while nobody is playing: completes old games' summaries,
/// reviews finished and imported games, and makes puzzles of their mistakes.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    BackgroundReview(const Session& session, LibraryService& library, CoachService& coach,
                     const Preferences& preferences);

    /// While a page of its results is open, it works at once, even if the game is only paused.
    void setWatched(bool watched);

    void noteNewGames();

    bool isWorking() const { return m_isWorking; }

    /// The games that it knows to be waiting.
    int backlog() const { return m_backlog; }

signals:
    /// A game has been reviewed, or there is none left.
    void progressed();
    /// The games of an earlier release have all got their start level and the like.
    void oldGamesCompleted();

private:
    struct Task;

    static Task nextTask(Library& library);
    bool mayWork() const;
    void followSession();
    void stop();
    void fetch();
    void study(const Task& task);

    const Session& m_session;
    LibraryService& m_library;
    CoachService& m_coach;
    const Preferences& m_preferences;
    QTimer m_delay;
    int m_run = 0; ///< Counts the stops, so that a late answer from the library is known.
    int m_backlog = 0;
    bool m_mayHaveWork = true;
    bool m_isWorking = false;
    bool m_isWatched = false;
    bool m_isCompleting = false;
};
} // namespace sf
