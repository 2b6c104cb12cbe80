#pragma once

#include "coaching/game_review.h"
#include "session/session.h"

#include <QProcess>
#include <QTimer>

namespace sf {
/// While nobody is playing, has `stackframe --review-library` work through the library. That is a
/// process of its own, so that play can end it at once and is left with none of its memory.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    BackgroundReview(Session& session, LibraryService& library, const GameReview& review);

    ~BackgroundReview() override { stop(); }

    /// While a page of its results is open, it works at once, even if the game is only paused.
    void setWatched(bool watched);
    void noteNewGames();

    bool isWorking() const { return m_process != nullptr; }

    /// The games that it knows to be waiting.
    int backlog() const { return m_backlog; }

signals:
    /// A game has been reviewed, or there is none left.
    void progressed();
    /// The games of an earlier release have all got their start level and the like.
    void oldGamesCompleted();

private:
    bool mayWork() const;
    void followSession();
    void lookForWork();
    void start();
    void readProgress();
    void finish();
    void stop();

    Session& m_session;
    LibraryService& m_library;
    const GameReview& m_review;
    QTimer m_delay;
    QProcess* m_process = nullptr;
    int m_backlog = 0;
    bool m_mayHaveWork = true;
    bool m_isWatched = false;
    bool m_hasOldGames = false;
};
} // namespace sf
