#include "session/autosaver.h"

namespace sf {
Autosaver::Autosaver(const Context& context, LibraryService& library, QObject* parent)
    : QObject(parent), m_context(context), m_library(library), m_timer(this)
{
    // Short of two seconds, so that a save has landed before two seconds are at stake.
    m_timer.setInterval(1500);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { store(true); });
    connect(&context.document, &Document::worked, this, &Autosaver::noteWork);
    // Being coached changes no frame, but the stored game must not stay fit for the high scores.
    connect(&context.engine, &GameEngine::gameChanged, this, [this] {
        if (m_inPlay)
            noteWork();
    });
    connect(&context.document, &Document::aboutToReplace, this, [this] { store(false); });
    connect(&context.document, &Document::replaced, this, &Autosaver::beginGame);
    connect(&context.engine, &GameEngine::statusChanged, this, [this] {
        if (m_context.engine.status() == GameEngine::Status::Stopped && m_timer.isActive())
            store(true);
    });
    connect(&library, &LibraryService::replaced, &context.document, &Document::report);
    connect(&library, &LibraryService::failed, this, [this](const QString& message) {
        m_unstored = m_unstored || m_context.document.isModified();
        if (std::exchange(m_lastFailure, message) != message)
            m_context.document.report(
                tr("The library cannot be used, so games are not being stored. %1").arg(message));
    });
    beginGame();
}

void Autosaver::beginGame()
{
    m_row = std::make_shared<LibraryRow>();
    m_saves = std::make_shared<std::atomic<int>>();
    m_timer.stop();
    m_unstored = m_inPlay = false;
    m_imported = !m_context.engine.isUnplayed() || !m_context.document.path().isEmpty();
}

void Autosaver::noteWork()
{
    m_unstored = true;
    if (!m_timer.isActive())
        m_timer.start();
}

void Autosaver::store(bool inPlay)
{
    m_timer.stop();
    if (!std::exchange(m_unstored, false)) {
        // Storing it afresh would bring back a game that has been deleted from the library.
        if (!inPlay && std::exchange(m_inPlay, false))
            m_library.run([row = m_row](Library& library) { library.release(*row); });
        return;
    }
    Game game = m_context.engine.game();
    const GameState& last = game.timeline().lastState();
    m_inPlay = inPlay && !last.ended();
    if (m_imported)
        game.markPractice();
    const qint64 started =
        QDateTime::currentMSecsSinceEpoch() -
        static_cast<qint64>(m_imported ? 0 : 1000 * secondsPlayed(last.setup, last.frame));
    const bool ended = last.ended();
    const auto work = [row = m_row, game, inPlay = m_inPlay, started, ended, saves = m_saves,
                       ticket = ++*m_saves](Library& library) -> std::optional<Summary> {
        if (ticket != *saves)
            return std::nullopt;
        if (row->started == 0)
            row->started = started;
        library.store(*row, game, inPlay);
        return ended ? library.bestOf(modeOf(game.setup()), row->id) : std::nullopt;
    };
    m_library.ask(work, this, [this, row = m_row, ended](const std::optional<Summary>& best) {
        m_lastFailure.clear();
        if (ended && row == m_row && !m_imported)
            emit personalBestFound(best);
        emit stored();
    });
}

bool Autosaver::putAway()
{
    m_context.engine.stop();
    store(false);
    return m_library.finishWithin(QDeadlineTimer(2400)) && !m_unstored;
}

void Autosaver::open(qint64 id, Mode mode)
{
    m_library.ask([id](Library& library) { return library.load(id); }, this,
                  [this, mode](const std::pair<LoadedGame, LibraryRow>& loaded) {
                      const Game& game = loaded.first.game;
                      m_context.document.replace(
                          game, game.timeline().lastState().ended() ? 0 : game.timeline().last());
                      *m_row = loaded.second;
                      m_imported = false;
                      m_inPlay = !game.timeline().lastState().ended();
                      m_context.document.setMode(mode);
                      for (const QString& warning : loaded.first.warnings)
                          m_context.document.report(warning);
                  });
}

void Autosaver::lookForInterruptedGame()
{
    if (!m_library.exists())
        return;
    m_library.ask([](Library& library) { return library.takeInterrupted(); }, this,
                  [this](const std::optional<LibraryEntry>& entry) {
                      if (entry)
                          emit interruptedGameFound(*entry);
                  });
}
} // namespace sf
