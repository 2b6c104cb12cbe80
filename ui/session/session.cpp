#include "session/session.h"

#include "formats/summary.h"
#include "formats/text.h"
#include "session/new_games.h"

#include <QFileInfo>
#include <QScopedValueRollback>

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
    connect(&engine(), &GameEngine::tick, this, &Session::noticeStackOnShow);
    connect(&engine(), &GameEngine::statusChanged, this, &Session::noticeStackOnShow);
    connect(&m_autosaver, &Autosaver::copyFound, this, &Session::adoptStoredCopy);
    connect(&m_autosaver, &Autosaver::secondTryFound, this, [this] {
        if (!game().ranks())
            return;
        m_game.engine().noteHelp(Help::Rewound);
        m_notices.confirm(
            tr("This game has gone on in another window too, so here it is practice"));
    });
    connect(&m_autosaver, &Autosaver::personalBestFound, this,
            [this](const std::optional<Summary>& best) {
                m_standing = Standing{best};
                emit changed();
            });
}

void Session::setPlayersSetup(const Setup& setup)
{
    m_playersSetup = setup;
    m_game.engine().setTakeOver({setup});
}

void Session::noticeStackOnShow()
{
    using enum GameEngine::Status;
    const GameEngine::Status status = engine().status();
    const bool isPauseScreen = status == Stopped && m_mode == Mode::Play && engine().atEnd();
    if (!m_isReplacing && status != Playing && !isPauseScreen)
        revealStack();
}

void Session::revealStack()
{
    if (!showsTheGame() || !game().hidesItsStack())
        return;
    m_game.engine().noteHelp(Help::Peeked);
    m_notices.confirm(tr("The stack was seen during a pause, so this game is now practice"));
}

QString Session::shownName() const
{
    if (showsTheGame())
        return m_files.nameOfGame();
    return draft().fileName.isEmpty()
               ? QDateTime::currentDateTime().toString("'position-'yyyy-MM-dd-HHmm")
               : draft().fileName;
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

bool Session::settles(const QString& question, const std::function<bool()>& save)
{
    const Prompter::Unsaved answer = m_prompter.askAboutUnsavedWork(question);
    return answer == Prompter::Unsaved::Discard || (answer == Prompter::Unsaved::Save && save());
}

bool Session::mayLeave(Leaving what)
{
    m_game.engine().stop();
    m_autosaver.flush();
    if (what == Leaving::Everything)
        for (const Scene& scene : m_autosaver.unstoredDrafts())
            if (!settles(tr("A position that you drew could not be stored in the library. Save it "
                            "to a file?"),
                         [&] { return m_files.savePosition(scene, tr("position")); }))
                return false;
    const bool inLibrary = m_autosaver.isGameStored();
    const bool isMereTry =
        game().provenance().origin == Origin::Puzzle && summaryOf(game()).aborted;
    if (!m_game.isModified() || (isMereTry && m_game.file().path.isEmpty()) ||
        (inLibrary && !m_game.file().isRecording()))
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
    m_earlierGames.clear();
    m_laterGames.clear();
    {
        // Until the mode has followed, the new game is on show in the old one's.
        const QScopedValueRollback replacing(m_isReplacing, true);
        m_game.replace({std::move(moment), {}, file});
        m_autosaver.beginGame(row);
        emit replaced();
    }
    switchMode(mode);
    noticeStackOnShow();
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
        m_game.engine().play();
    else if (start == Start::AfterCountdown)
        m_game.engine().playAfterCountdown();
    return true;
}

void Session::playAgain()
{
    const Timeline& timeline = game().timeline();
    if (timeline.positionEditFor(engine().state().frame) != nullptr) {
        retryPosition();
    } else if (timeline.past() && timeline.hasEdits()) {
        m_game.engine().seek(timeline.firstOwnFrame());
        m_game.engine().playAfterCountdown();
    } else {
        attempt([this] {
            return startGame(anotherGameLike(game(), m_playersSetup), Start::AfterCountdown);
        });
    }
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
    m_game.engine().seek(again.frame);
    m_game.engine().playAfterCountdown();
}

void Session::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode != Mode::Play)
        m_game.engine().stop();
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
    noticeStackOnShow();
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
    m_game.engine().stop();
    m_notices.withdraw(Topic::LastProblem);
    m_draft.open(std::move(draft));
    switchMode(Mode::Edit);
    noticeStackOnShow();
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
    m_game.engine().stop();
    return attempt([&] {
        const std::optional<Scene> scene = read();
        if (scene)
            openDraft({*scene, {}, 0, {}, 0, true});
        return scene.has_value();
    });
}

bool Session::openVariant(const std::function<Game()>& make)
{
    std::vector<GameAside> earlier = m_earlierGames;
    earlier.push_back({m_game.aside(), m_autosaver.shelf()});
    if (!attempt([&] { return replaceGame({make(), 0}, modeForStudy()); }))
        return false;
    m_earlierGames = std::move(earlier);
    m_game.noteWork();
    return true;
}

void Session::crossTo(std::vector<GameAside>& from, std::vector<GameAside>& to)
{
    if (from.empty() || !mayLeave(Leaving::Game))
        return;
    to.push_back({m_game.aside(), m_autosaver.shelf()});
    GameAside other = std::move(from.back());
    from.pop_back();
    m_autosaver.closeGame();
    m_standing.reset();
    m_autosaver.resumeGame(other.shelf);
    m_game.replace(std::move(other.work));
    emit replaced();
    emit changed();
}

void Session::switchSides()
{
    const Frame frame = engine().state().frame;
    const std::optional<Timeline> other = game().timeline().otherSide();
    const auto make = [&] {
        Game turned(*other);
        turned.setProvenance({.origin = other->past() ? Origin::Elsewhere : Origin::File,
                              .bots = game().provenance().bots});
        return turned;
    };
    revealStack();
    if (other && openVariant(make))
        m_transport.seek(frame);
}

void Session::switchRegion()
{
    const bool toPal = game().setup().classic.region == Region::Ntsc;
    if (correctFacts({toPal ? Region::Pal : Region::Ntsc}))
        m_notices.confirm(toPal ? tr("The game is now taken as PAL")
                                : tr("The game is now taken as NTSC"));
}

bool Session::correctFacts(const ConsoleFacts& facts)
{
    return attempt([&] {
        m_game.replace({{withFacts(game(), facts), 0}, {}, m_game.file()});
        emit replaced();
        m_game.noteWork();
        return true;
    });
}

void Session::adoptStoredCopy(const Game& stored)
{
    // The library may know a console's game better: from a longer reading, or from the user.
    const bool isKnownBetter =
        isConsoleGame(game()) && (digestOf(stored.timeline()) != digestOf(game().timeline()) ||
                                  !stored.timeline().past()->venue().fingerprint.empty());
    // Otherwise the file's own reading is the newer one, and the library has what the player added.
    Game merged = game();
    merged.addNotesOf(stored);
    if (isKnownBetter) {
        m_game.replace({{stored, 0}, {}, m_game.file()});
        m_notices.withdraw(Topic::LastProblem);
        emit replaced();
    } else if (merged.current().bookmarks != game().current().bookmarks ||
               merged.current().name != game().current().name) {
        m_game.engine().setGame(std::move(merged), engine().state().frame);
    }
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
        m_game.engine().seek(change.frame);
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
            switchMode(Mode::Debug); // The game must not change unseen.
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
    if (m_mode == Mode::Edit)
        m_draft.undo();
    else if (m_game.history().canUndo())
        m_game.undo();
    else
        crossTo(m_earlierGames, m_laterGames);
}

void Session::redo()
{
    if (m_mode == Mode::Edit)
        m_draft.redo();
    else if (m_game.history().canRedo())
        m_game.redo();
    else
        crossTo(m_laterGames, m_earlierGames);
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
    if (hasPages && !draft().puzzle)
        return savePages();
    revealStack();
    // The other pages are not in a puzzle's file, so they are still unsaved.
    if (m_files.savePosition(shownScene(), shownName()) && m_mode == Mode::Edit && !hasPages)
        m_draft.markSaved();
}

void Session::savePages()
{
    bool hasDetails = false;
    const auto pages = [&] {
        Fumen all = draft().pages();
        hasDetails = !std::ranges::all_of(all, &QByteArray::isEmpty, &FumenPage::details);
        return all;
    };
    if (!m_files.saveFumen(pages, shownName()))
        return;
    m_draft.markSaved();
    if (hasDetails)
        m_notices.report(
            tr("A fumen holds no rules, levels, titles or puzzles. The library has kept those."));
}

bool Session::quit()
{
    for (const Game& unkept : m_opener.intake().intake().gamesOnlyInMemory())
        if (!settles(tr("An imported game could not be stored in the library. Save it to a file?"),
                     [&] { return m_files.saveCopyOf(unkept); }))
            return false;
    // A draft that is unsaved stays open in the library, so the next start offers it back.
    if (!mayLeave(Leaving::Everything))
        return false;
    m_autosaver.closeGame();
    return true;
}

void Session::suspend()
{
    m_game.engine().stop();
    m_autosaver.flush();
}
} // namespace sf
