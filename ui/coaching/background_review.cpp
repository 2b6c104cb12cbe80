#include "coaching/background_review.h"

#include "platform/system.h"

#include <QCoreApplication>

namespace sf {
using namespace std::chrono_literals;

BackgroundReview::BackgroundReview(Session& session, LibraryService& library,
                                   const GameReview& review)
    : m_session(session), m_library(library), m_review(review)
{
    // Long enough for a player who goes straight on to the next game.
    m_delay.setInterval(1s);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &BackgroundReview::lookForWork);
    connect(&session.engine(), &GameEngine::statusChanged, this, &BackgroundReview::followSession);
    connect(&session.engine(), &GameEngine::aboutToPlay, this, [this] { m_mayHaveWork = true; });
    connect(&session, &Session::replaced, this, &BackgroundReview::noteNewGames);
    connect(&session, &Session::changed, this, &BackgroundReview::followSession);
    connect(&review, &GameReview::changed, this, &BackgroundReview::followSession);
    connect(&review.match(), &MatchReview::changed, this, &BackgroundReview::followSession);
}

void BackgroundReview::setWatched(bool watched)
{
    m_isWatched = watched;
    watched ? lookForWork() : followSession();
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
    // The review that the player is waiting for gets every core, and is not made twice.
    return engine.status() == GameEngine::Status::Stopped && (m_isWatched || !isPaused) &&
           !m_review.isRunning() && !m_review.match().isRunning();
}

void BackgroundReview::followSession()
{
    if (!mayWork()) {
        m_mayHaveWork = m_mayHaveWork || isWorking();
        stop();
    } else if (m_mayHaveWork && !isWorking() && !m_delay.isActive()) {
        m_delay.start();
    }
}

void BackgroundReview::lookForWork()
{
    m_delay.stop();
    if (isWorking() || !mayWork() || !m_library.exists())
        return;
    m_mayHaveWork = false;
    m_library.ask(
        [](Library& library) {
            return std::pair(library.hasOldGames(), library.reviews().backlog().games);
        },
        this,
        [this](std::pair<bool, int> work) {
            std::tie(m_hasOldGames, m_backlog) = work;
            if (!m_hasOldGames && m_backlog == 0)
                return;
            m_mayHaveWork = !mayWork();
            if (mayWork() && !isWorking())
                start();
        });
}

void BackgroundReview::start()
{
    m_process = new QProcess(this);
    platform::endWithThisProgram(*m_process);
    connect(m_process, &QProcess::readyReadStandardOutput, this, &BackgroundReview::readProgress);
    connect(m_process, &QProcess::finished, this, &BackgroundReview::finish);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish();
    });
    m_process->start(QCoreApplication::applicationDirPath() + "/stackframe", {"--review-library"});
}

void BackgroundReview::readProgress()
{
    if (!m_process->canReadLine())
        return;
    while (m_process->canReadLine())
        m_backlog = m_process->readLine().trimmed().toInt();
    if (std::exchange(m_hasOldGames, false))
        emit oldGamesCompleted();
    emit progressed();
}

void BackgroundReview::finish()
{
    if (m_process->error() != QProcess::UnknownError || m_process->exitCode() != 0) {
        const QString said = m_process->readAllStandardError().trimmed();
        m_session.notices().confirm(
            tr("Games could not be reviewed in the background: %1")
                .arg(said.isEmpty() ? m_process->errorString() : said.section(u'\n', -1)));
    }
    stop();
    followSession();
}

void BackgroundReview::stop()
{
    m_delay.stop();
    if (m_process == nullptr)
        return;
    m_process->disconnect(this);
    m_process->kill();
    m_process->waitForFinished();
    std::exchange(m_process, nullptr)->deleteLater();
}
} // namespace sf
