#include "session/autosaver.h"

namespace sf {
using namespace std::chrono_literals;

namespace {
Fumen pagesToStore(const Draft& draft)
{
    try {
        return draft.fumen ? draft.pages() : Fumen();
    } catch (const Error&) {
        return *draft.fumen; // The board on show is no page now, but is stored as the position.
    }
}
} // namespace

Autosaver::Autosaver(LibraryService& library, const GameDocument& game, const DraftDocument& draft,
                     Notices& notices)
    : m_library(library), m_engine(game.engine()), m_draft(draft), m_notices(notices)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosaver::storeAll);
    connect(&game, &GameDocument::worked, this, &Autosaver::noteGameWork);
    // Being coached changes no frame, but the stored game must leave the high scores.
    connect(&m_engine, &GameEngine::gameChanged, this, [this] {
        if (m_game->hasRow && m_game->open)
            noteGameWork();
    });
    connect(&m_engine, &GameEngine::statusChanged, this, [this] {
        if (m_engine.status() == GameEngine::Status::Stopped && m_timer.isActive())
            storeAll();
    });
    connect(&draft, &DraftDocument::changed, this, &Autosaver::followDraft);
    connect(&library, &LibraryService::replaced, this, [this](const QString& message) {
        m_notices.post({Notices::Topic::LibraryMended, message});
    });
    connect(&library, &LibraryService::failed, this, &Autosaver::noteFailure);
    connect(&library, &LibraryService::unavailable, this, &Autosaver::noteLibraryDown);
}

void Autosaver::flush()
{
    storeAll();
    // Long enough for two saves to give up on a library that another program has locked.
    m_library.finishWithin(QDeadlineTimer(2400ms));
}

std::vector<Scene> Autosaver::unstoredDrafts() const
{
    std::vector<Scene> scenes;
    for (const auto& [serial, shelf] : m_drafts)
        if (!shelf->isStored())
            scenes.push_back(shelf->scene);
    return scenes;
}

void Autosaver::closeGame()
{
    m_game->open = false;
    // Storing it afresh would bring back a game that has been deleted from the library.
    if (m_game->hasRow)
        m_library.run([shelf = m_game](Library& library) { library.release(shelf->row); });
}

void Autosaver::beginGame(const LibraryRow& row)
{
    m_game = std::make_shared<Shelf>();
    m_game->row = row;
    m_game->hasRow = row.id != 0;
}

void Autosaver::resumeGame(std::shared_ptr<Shelf> shelf)
{
    m_game = std::move(shelf);
    m_game->open = true;
}

void Autosaver::importGame(const QString& file, IntakeService& intake)
{
    using Copy = std::optional<std::pair<LoadedGame, LibraryRow>>;
    const Arrival arrival{m_engine.game(), file};
    const auto work = [arrival](Library* library) -> Copy {
        if (library == nullptr)
            return std::nullopt;
        library->import(arrival.game, arrival.file);
        return library->copyOf(arrival.game);
    };
    m_library.askIfPossible(work, this, [this, &intake, arrival, shelf = m_game](const Copy& copy) {
        if (!copy)
            return intake.store(arrival);
        // If the player was quicker, the library merges the two when it stores theirs.
        if (shelf != m_game || shelf->version > 0)
            return;
        m_library.run([shelf, row = copy->second](Library&) { shelf->row = row; });
        emit copyFound(copy->first.game);
    });
}

void Autosaver::adoptDraft(const LibraryRow& row)
{
    const auto shelf = m_drafts[m_draft.draft().serial] = std::make_shared<DraftShelf>();
    shelf->row = row;
    shelf->hasRow = true;
    shelf->scene = m_draft.draft();
}

void Autosaver::noteGameWork()
{
    ++m_game->version;
    storeSoon();
}

void Autosaver::followDraft()
{
    const Draft& draft = m_draft.draft();
    if (draft.unsaved) {
        std::shared_ptr<DraftShelf>& shelf = m_drafts[draft.serial];
        if (!shelf)
            shelf = std::make_shared<DraftShelf>();
        const bool reopened = !std::exchange(shelf->open, true);
        if (std::exchange(shelf->scene, draft) != draft || reopened) {
            ++shelf->version;
            storeSoon();
        }
    }
    for (const auto& [serial, shelf] : m_drafts) {
        if ((serial == draft.serial && draft.unsaved) || !std::exchange(shelf->open, false))
            continue;
        storeDraft(shelf);
        m_library.run(
            [closed = shelf](Library& library) { library.drafts().release(closed->row); });
        if (serial != draft.serial)
            m_notices.confirm(tr("The position that you drew is in the library"));
    }
}

void Autosaver::storeSoon()
{
    // Short of two seconds, so that a save has landed before two seconds of work are at stake.
    constexpr auto delay = 1500ms;
    if (!m_timer.isActive() || m_timer.intervalAsDuration() != delay)
        m_timer.start(delay);
}

void Autosaver::storeAll()
{
    m_timer.stop();
    storeGame();
    for (const auto& [serial, shelf] : m_drafts)
        storeDraft(shelf);
}

void Autosaver::storeGame()
{
    const int version = m_game->version;
    if (!m_game->beginSave())
        return;
    m_game->hasRow = true;
    const Game& game = m_engine.game();
    const GameState& last = game.timeline().lastState();
    const Origin origin = game.provenance().origin;
    const double age = origin == Origin::File || origin == Origin::Elsewhere
                           ? 0
                           : secondsPlayed(last.setup, last.frame);
    const qint64 started = QDateTime::currentMSecsSinceEpoch() - static_cast<qint64>(1000 * age);

    struct Outcome {
        bool stored = false;
        std::optional<Summary> best;
        bool isSecondTry = false;
    };

    const auto work = [shelf = m_game, game, version, started,
                       ended = last.ended()](Library& library) -> Outcome {
        if (shelf->wanted > version)
            return {};
        if (shelf->row.started == 0)
            shelf->row.started = started;
        // A try at a puzzle is too short to be worth offering back.
        library.store(shelf->row, game, game.provenance().origin != Origin::Puzzle);
        return {true,
                ended ? library.bestOf(modeOf(game.setup()), shelf->row.id, game.setup().level)
                      : std::nullopt,
                shelf->row.isSecondTry};
    };
    m_library.ask(work, this,
                  [this, shelf = m_game, version, ended = last.ended()](const Outcome& outcome) {
                      if (!outcome.stored)
                          return;
                      shelf->storedVersion = version;
                      m_notices.withdraw(Notices::Topic::LibraryDown);
                      if (outcome.isSecondTry && shelf == m_game)
                          emit secondTryFound();
                      if (ended && shelf == m_game)
                          emit personalBestFound(outcome.best);
                  });
}

void Autosaver::storeDraft(const std::shared_ptr<DraftShelf>& shelf)
{
    const int version = shelf->version;
    if (!shelf->beginSave())
        return;
    const auto work = [shelf, scene = shelf->scene, open = shelf->open, version](Library& library) {
        if (shelf->wanted > version)
            return false;
        if (shelf->row.started == 0)
            shelf->row.started = QDateTime::currentMSecsSinceEpoch();
        library.drafts().store(shelf->row, scene, open, pagesToStore(scene), scene.page);
        return true;
    };
    m_library.ask(work, this, [this, shelf, version](bool stored) {
        if (!stored)
            return;
        shelf->storedVersion = version;
        m_notices.withdraw(Notices::Topic::LibraryDown);
    });
}

void Autosaver::noteFailure(const QString& message)
{
    std::vector<Shelf*> unstored{m_game.get()};
    for (const auto& [serial, shelf] : m_drafts)
        unstored.push_back(shelf.get());
    std::erase_if(unstored, [](const Shelf* shelf) { return shelf->isStored(); });
    if (unstored.empty()) {
        if (!m_notices.textOf(Notices::Topic::GamesWaiting).contains(message))
            m_notices.report(message);
        return;
    }
    for (Shelf* shelf : unstored)
        shelf->sentVersion = shelf->storedVersion;
    noteLibraryDown(message);
    if (!m_timer.isActive())
        m_timer.start(5s);
}

void Autosaver::noteLibraryDown(const QString& message)
{
    if (m_notices.textOf(Notices::Topic::LastProblem) == message)
        m_notices.withdraw(Notices::Topic::LastProblem);
    m_notices.post(
        {Notices::Topic::LibraryDown,
         tr("The library cannot be used, so games are not being stored. %1").arg(message)});
}
} // namespace sf
