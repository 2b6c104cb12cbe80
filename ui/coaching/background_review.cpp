#include "coaching/background_review.h"

namespace sf {
using namespace std::chrono_literals;

struct BackgroundReview::Task {
    bool completedOldGames = false;
    int backlog = 0;
    qint64 id = 0;
    std::optional<Timeline> timeline; ///< None if there is nothing to review just now.
    QString digest;
    std::optional<Review> review; ///< If the player has asked for one already.
};

BackgroundReview::BackgroundReview(const Session& session, LibraryService& library,
                                   CoachService& coach, const Preferences& preferences)
    : m_session(session), m_library(library), m_coach(coach), m_preferences(preferences)
{
    // Long enough for a player who goes straight on to the next game.
    m_delay.setInterval(1s);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &BackgroundReview::fetch);
    connect(&session.engine(), &GameEngine::statusChanged, this, &BackgroundReview::followSession);
    connect(&session.engine(), &GameEngine::aboutToPlay, this, [this] { m_mayHaveWork = true; });
    connect(&session, &Session::replaced, this, &BackgroundReview::noteNewGames);
    connect(&session, &Session::changed, this, &BackgroundReview::followSession);
    const auto giveUp = [this] {
        stop();
        m_mayHaveWork = false;
    };
    connect(&library, &LibraryService::failed, this, giveUp);
    connect(&coach, &CoachService::failed, this, [giveUp](CoachService::Job job) {
        if (job == CoachService::Job::Study)
            giveUp();
    });
}

void BackgroundReview::setWatched(bool watched)
{
    m_isWatched = watched;
    m_mayHaveWork = m_mayHaveWork || watched;
    if (watched && !m_isWorking)
        fetch();
    else
        followSession();
}

void BackgroundReview::noteNewGames()
{
    m_mayHaveWork = true;
    followSession();
}

bool BackgroundReview::mayWork() const
{
    const GameEngine& engine = m_session.engine();
    const bool isPaused = m_session.mode() == Mode::Play && !engine.isUnplayed() &&
                          !engine.timeline().lastState().ended();
    return engine.status() == GameEngine::Status::Stopped && (m_isWatched || !isPaused);
}

void BackgroundReview::followSession()
{
    if (!mayWork())
        stop();
    else if (m_mayHaveWork && !m_isWorking && !m_delay.isActive())
        m_delay.start();
}

void BackgroundReview::stop()
{
    m_delay.stop();
    m_coach.cancel(CoachService::Job::Study);
    m_isWorking = false;
    ++m_run;
}

BackgroundReview::Task BackgroundReview::nextTask(Library& library)
{
    // A few at a time, so that a save never waits long behind them.
    if (library.completeOldGames(25) > 0)
        return {.completedOldGames = true};
    const ReviewStore::Backlog backlog = library.reviews().backlog();
    Task task{.backlog = backlog.games, .id = backlog.newest};
    try {
        if (backlog.games > 0) {
            task.timeline = library.load(task.id).first.game.timeline();
            task.digest = library.digestOfGame(task.id);
            task.review = library.reviews().find(task.digest);
        }
    } catch (const UnreadableGame&) {
        library.passOver(task.id);
    }
    return task;
}

void BackgroundReview::fetch()
{
    m_delay.stop();
    m_isWorking = mayWork() && m_library.exists();
    if (!m_isWorking)
        return;
    m_library.ask(nextTask, this, [this, run = m_run](const Task& task) {
        if (run != m_run)
            return;
        if (std::exchange(m_isCompleting, task.completedOldGames) && !task.completedOldGames)
            emit oldGamesCompleted();
        m_mayHaveWork = m_isWorking = task.completedOldGames || task.backlog > 0;
        if (std::exchange(m_backlog, task.backlog) != task.backlog)
            emit progressed();
        if (task.timeline)
            study(task);
        else if (m_isWorking)
            fetch();
    });
}

void BackgroundReview::study(const Task& task)
{
    struct Findings {
        Review review;
        std::vector<MistakePuzzle> puzzles;
    };

    const auto work = [task, settings = *m_preferences](const Coach& usual,
                                                        const std::function<bool()>& isCancelled) {
        const Timeline& timeline = *task.timeline;
        // A game from a console may have been played by another hand than the one at this keyboard.
        Settings hand = settings;
        if (const auto guess = timeline.past() && traitsOf(timeline.setup()).keepsCharge
                                   ? guessHand(timeline)
                                   : std::nullopt)
            hand.takeHand(*guess);
        const Coach coach = usual.withSettings(hand.hand());
        const auto goesOn = [&](int /*done*/, int /*total*/) { return !isCancelled(); };
        const Review review =
            task.review ? *task.review : reviewGame(timeline, coach, goesOn, 1).value_or(Review());
        return Findings{review, puzzlesFrom(timeline, review, coach, isCancelled)};
    };
    m_coach.consult(CoachService::Job::Study, work, this,
                    [this, id = task.id, digest = task.digest](const Findings& findings) {
                        m_library.run([id, digest, findings](Library& library) {
                            if (library.digestOfGame(id) != digest)
                                return; // It has been deleted or changed in the meantime.
                            library.reviews().store(digest, findings.review);
                            library.puzzles().add(digest, findings.puzzles);
                            library.reviews().markStudied(digest);
                        });
                        fetch();
                    });
}
} // namespace sf
