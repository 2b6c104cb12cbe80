#include "session/session.h"

#include "formats/text.h"
#include "history/queries.h"
#include "session/new_games.h"

#include <QFileInfo>

namespace sf {
using Topic = Notices::Topic;

Session::Session(LibraryService& library, Prompter& prompter)
    : m_library(library), m_prompter(prompter), m_autosaver(library, m_game, m_draft, m_notices),
      m_files(m_game, prompter, m_notices)
{
    connect(&m_game, &GameDocument::changed, this, &Session::changed);
    connect(&m_draft, &DraftDocument::changed, this, &Session::draftChanged);
    connect(&m_draft, &DraftDocument::changed, this, &Session::changed);
    connect(&m_files, &FileSaver::saved, this, &Session::fileUsed);
    connect(&engine(), &GameEngine::refused, &m_notices, &Notices::report);
    connect(&m_autosaver, &Autosaver::personalBestFound, this,
            [this](const std::optional<Summary>& best) {
                m_standing = Standing{best};
                emit changed();
            });
}

bool Session::attempt(const std::function<bool()>& transition)
{
    m_notices.withdraw(Topic::LastProblem);
    try {
        return transition();
    } catch (const Error& error) {
        m_notices.report(messageOf(error));
        return false;
    }
}

bool Session::mayLeave(Leaving what)
{
    engine().stop();
    m_autosaver.flush();
    const auto settles = [this](const QString& question, const std::function<bool()>& save) {
        const Prompter::Unsaved answer = m_prompter.askAboutUnsavedWork(question);
        return answer == Prompter::Unsaved::Discard ||
               (answer == Prompter::Unsaved::Save && save());
    };
    if (what == Leaving::Everything)
        for (const Scene& scene : m_autosaver.unstoredDrafts())
            if (!settles(tr("A position that you drew could not be stored in the library. Save it "
                            "to a file?"),
                         [&] { return m_files.savePosition(scene); }))
                return false;
    const bool inLibrary = m_autosaver.isGameStored();
    if (!m_game.isModified() || (inLibrary && !m_game.file().isRecording()))
        return true;
    return settles(inLibrary
                       ? tr("Save the changes to %1? They are in the library either way.")
                             .arg(QFileInfo(m_game.file().path).fileName())
                       : tr("This game could not be stored in the library. Save it to a file?"),
                   [this] { return m_files.saveGame(); });
}

bool Session::replaceGame(Moment moment, Mode mode, const GameFile& file, const LibraryRow& row)
{
    if (!mayLeave(Leaving::Game))
        return false;
    m_autosaver.closeGame();
    m_standing.reset();
    m_collection.reset();
    m_puzzle.reset();
    m_pattern.clear();
    m_game.replace(std::move(moment), file);
    m_autosaver.beginGame(row);
    emit replaced();
    switchMode(mode);
    return true;
}

bool Session::startGame(const Setup& setup, const QString& typedSeed, Start start)
{
    return attempt([&] { return startGame(seededGame(setup, typedSeed), start); });
}

bool Session::startGame(Game game, Start start)
{
    if (!replaceGame({std::move(game), 0}, Mode::Play))
        return false;
    if (start == Start::AtOnce)
        engine().play();
    else if (start == Start::AfterCountdown)
        engine().playAfterCountdown();
    return true;
}

void Session::playAgain()
{
    if (game().timeline().positionEditFor(engine().state().frame) != nullptr)
        retryPosition();
    else
        attempt([this] {
            return startGame(anotherGameLike(game(), m_playersSetup), Start::AfterCountdown);
        });
}

void Session::retryPosition()
{
    const Edit* edit = game().timeline().positionEditFor(engine().state().frame);
    if (edit == nullptr) {
        m_notices.confirm(tr("This game was not played from a position in the editor"));
        return;
    }
    const Edit again{edit->frame, Edit::Kind::Position,
                     dealtPosition({.position = edit->position, .pattern = m_pattern})};
    if (!m_pattern.isEmpty() && !this->edit([&](Game& edited) { edited.branchWith(again); }))
        return;
    engine().seek(again.frame);
    engine().playAfterCountdown();
}

void Session::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode != Mode::Play)
        engine().stop();
    if (mode != Mode::Edit || draft().unsaved ||
        (!m_pattern.isEmpty() && draft().pattern == m_pattern) || m_puzzle == Scene(draft()))
        switchMode(mode);
    else
        openDraft(m_puzzle ? Draft{*m_puzzle} : draftOfFrame());
}

void Session::switchMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    emit modeChanged();
    emit changed();
}

Draft Session::draftOfFrame() const
{
    const GameState& state = engine().state();
    Draft draft{{state.setup, positionAt(game().timeline(), state.frame)}};
    if (!engine().isUnplayed())
        draft.source = {m_game.serial(), game().current().id, state.frame};
    return draft;
}

const Branch* Session::sourceOfDraft() const
{
    const std::optional<Draft::Source>& source = draft().source;
    const Branch* branch =
        source && source->game == m_game.serial() ? game().find(source->branch) : nullptr;
    return branch != nullptr && source->frame <= branch->timeline.last() ? branch : nullptr;
}

void Session::openDraft(Draft draft)
{
    engine().stop();
    m_notices.withdraw(Topic::LastProblem);
    m_draft.open(std::move(draft));
    switchMode(Mode::Edit);
}

void Session::editFrame()
{
    openDraft(draftOfFrame());
}

void Session::editEmptyBoard()
{
    const Setup setup = defaultsForPositions();
    openDraft({{setup, fitted({.level = setup.level}, setup)}});
}

void Session::turnPage(int pages)
{
    const std::size_t page = draft().page + pages;
    if (m_mode == Mode::Edit && draft().fumen && page < draft().fumen->size())
        attempt([&] {
            m_draft.turnTo(page);
            return true;
        });
}

bool Session::openScene(const std::function<std::optional<Scene>()>& read)
{
    engine().stop();
    return attempt([&] {
        const std::optional<Scene> scene = read();
        if (scene)
            openDraft({*scene, {}, 0, {}, 0, true});
        return scene.has_value();
    });
}

bool Session::openVariant(const std::function<Game()>& make)
{
    if (!attempt([&] { return replaceGame({make(), 0}, Mode::Review); }))
        return false;
    m_game.noteWork();
    return true;
}

bool Session::editPages(const std::function<void(Fumen&, std::size_t&)>& change, Gesture gesture)
{
    return editDraft(
        [&](Draft& edited) {
            Fumen pages = edited.pages();
            std::size_t page = edited.page;
            change(pages, page);
            page = std::min(page, pages.size() - 1);
            edited.turnTo(std::move(pages), page);
        },
        gesture);
}

bool Session::playDraft()
{
    const auto play = [this] {
        if (draft().puzzle) {
            requirePlayable(draft().position, draft().setup);
            return true;
        }
        const Branch* source = sourceOfDraft();
        if (source == nullptr || draft().setup != game().setup())
            return replaceGame({gameFromScene(draft(), m_playersSetup), 0}, Mode::Play);
        requirePlayable(draft().position, draft().setup);
        const Edit change{draft().source->frame, Edit::Kind::Position, dealtPosition(draft())};
        m_game.edit([&, id = source->id](Game& edited) {
            edited.switchTo(id);
            edited.branchWith(change);
        });
        engine().seek(change.frame);
        switchMode(Mode::Play);
        return true;
    };
    if (!attempt([&] { return at(tr("This position cannot be played"), play); }))
        return false;
    m_draft.markSaved();
    if (draft().puzzle) {
        emit puzzleWanted(draft());
        return false;
    }
    m_pattern = draft().pattern;
    return true;
}

bool Session::edit(const std::function<void(Game&)>& change, Gesture gesture)
{
    return attempt([&] {
        m_game.edit(change, gesture);
        if (m_mode == Mode::Edit)
            switchMode(Mode::Review); // The game must not change unseen.
        return true;
    });
}

bool Session::editDraft(const std::function<void(Draft&)>& change, Gesture gesture)
{
    return m_mode == Mode::Edit && attempt([&] {
               m_draft.edit(change, gesture);
               return true;
           });
}

void Session::undo()
{
    m_mode == Mode::Edit ? m_draft.undo() : m_game.undo();
}

void Session::redo()
{
    m_mode == Mode::Edit ? m_draft.redo() : m_game.redo();
}

void Session::save()
{
    if (m_mode == Mode::Edit)
        savePosition();
    else
        m_files.saveGame();
}

void Session::saveAs()
{
    if (m_mode == Mode::Edit)
        savePosition();
    else
        m_files.saveGameAs();
}

void Session::savePosition()
{
    const bool hasPages = m_mode == Mode::Edit && draft().fumen && draft().fumen->size() > 1;
    const bool saved = hasPages ? m_files.saveFumen([this] { return draft().pages(); })
                                : m_files.savePosition(shownScene());
    if (saved && m_mode == Mode::Edit)
        m_draft.markSaved();
}

bool Session::quit()
{
    // A draft that is unsaved stays open in the library, so the next start offers it back.
    if (!mayLeave(Leaving::Everything))
        return false;
    m_autosaver.closeGame();
    return true;
}

void Session::suspend()
{
    engine().stop();
    m_autosaver.flush();
}
} // namespace sf
