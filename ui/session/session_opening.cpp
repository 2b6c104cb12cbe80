#include "formats/fumen/fumen_games.h"
#include "formats/text.h"
#include "rules/options.h"
#include "session/new_games.h"
#include "session/session.h"

#include <QFileInfo>

// The ways in which a session opens work: from what the opener has read, pasted text and the
// library.
namespace sf {
bool Session::paste(const QString& text)
{
    const QString name = tr("Pasted text");
    return attempt([&] {
        const OpenedFile opened{at(name, [&] { return AnyFile(text.toUtf8()); }), name};
        if (opened.content.count() > 1) {
            m_opener.openGameOf(opened);
            return true;
        }
        QStringList warnings;
        Content content =
            at(name, [&] { return opened.content.read(0, defaultsForPositions(), warnings); });
        return show(opened, std::move(content), warnings);
    });
}

void Session::openAnotherGame()
{
    if (m_collection)
        m_opener.openGameOf(*m_collection);
}

bool Session::show(const OpenedFile& opened, Content content, const QStringList& warnings)
{
    if (!attempt([&] { return at(opened.name, [&] { return take(opened, std::move(content)); }); }))
        return false;
    // What is only assumed about a console's game has a notice of its own, which asks.
    QStringList others = warnings;
    if (isConsoleGame(game()))
        for (const QString& assumption : assumptionsAbout(*game().timeline().past()))
            others.removeAll(assumption);
    if (!others.isEmpty())
        m_notices.report(opened.name + ": " + listed(others));
    return true;
}

bool Session::take(const OpenedFile& opened, Content content)
{
    const auto named = [&](Draft draft) {
        draft.fileName = QFileInfo(opened.file.path).completeBaseName();
        return draft;
    };
    if (const auto* scene = std::get_if<Scene>(&content); scene != nullptr && scene->puzzle) {
        requirePlayable(scene->position, scene->setup);
        emit puzzleWanted(*scene);
    } else if (scene != nullptr) {
        openDraft(named({*scene}));
    } else if (const auto* pages = std::get_if<Fumen>(&content)) {
        openDraft(named({sceneOf(*pages, 0), std::make_shared<const Fumen>(*pages)}));
    } else {
        Game& read = std::get<LoadedGame>(content).game;
        // Nothing shows how a game in a file was played, so it cannot rank.
        if (Provenance provenance = read.provenance(); provenance.origin == Origin::Played) {
            provenance.origin = Origin::File;
            read.setProvenance(provenance);
        }
        if (!replaceGame({std::move(read), 0}, modeForStudy(), opened.file))
            return false;
        if (!opened.content.foreignGames().empty())
            m_autosaver.importGame(opened.file.path, m_opener.intake());
        if (opened.content.count() > 1)
            m_collection = opened;
        emit changed();
    }
    return true;
}

bool Session::openPuzzle(const Scene& scene, const Position& dealt)
{
    return attempt([&] {
        Game game = gameFromScene({forPosition(scene.setup, dealt.level), dealt}, m_playersSetup);
        game.setProvenance({Origin::Puzzle});
        if (!replaceGame({std::move(game), 0}, Mode::Play))
            return false;
        m_puzzle = scene;
        return true;
    });
}

void Session::adoptAnswer(const std::vector<PlannedPiece>& answer)
{
    if (!m_puzzle)
        return;
    if (m_puzzle == Scene(draft())) {
        m_draft.edit([&](Draft& edited) { edited.puzzle->answer = answer; });
        m_draft.markSaved();
        m_notices.confirm(tr("Your solution is now the puzzle's answer"));
    }
    m_puzzle->puzzle->answer = answer;
}

Setup Session::defaultsForPositions() const
{
    // The level is the one that the player chose for a game, never that of some earlier position.
    Setup setup = shownSetup();
    const Origin origin = game().provenance().origin;
    const bool levelIsThePlayers = origin != Origin::Position && origin != Origin::Puzzle &&
                                   game().setup().rules == setup.rules;
    setup.level = levelIsThePlayers ? game().setup().level : traitsOf(setup).minLevel;
    return setup;
}

void Session::openStoredGame(qint64 id, Mode mode)
{
    m_notices.withdraw(Notices::Topic::LastProblem);
    m_game.engine().stop();
    m_autosaver.flush(); // It may be the open game.
    m_library.ask([id](Library& library) { return library.load(id); }, this,
                  [this, mode](const std::pair<LoadedGame, LibraryRow>& stored) {
                      showStoredGame(stored, mode);
                  });
}

bool Session::showStoredGame(const std::pair<LoadedGame, LibraryRow>& stored, Mode wanted)
{
    const auto& [loaded, row] = stored;
    // Merely opening a game that still counts must not make it practice.
    const Mode mode = loaded.game.hidesItsStack() ? Mode::Play : wanted;
    const Timeline& timeline = loaded.game.timeline();
    const bool opened = replaceGame(
        {loaded.game, timeline.lastState().ended() && mode != Mode::Play ? 0 : timeline.last()},
        mode, {}, row);
    if (opened && !loaded.warnings.isEmpty())
        m_notices.report(listed(loaded.warnings));
    return opened;
}

void Session::openStoredDraft(const StoredDraft& stored)
{
    openDraft({stored.scene,
               stored.pages.empty() ? nullptr : std::make_shared<const Fumen>(stored.pages),
               stored.page});
    m_autosaver.adoptDraft(stored.row);
    m_notices.withdraw(Notices::Topic::InterruptedDraft);
}

void Session::offerInterruptedWork()
{
    if (!m_library.exists())
        return;
    const auto offer =
        [this](const std::pair<std::optional<LibraryEntry>, std::optional<StoredDraft>>& work) {
            if (const auto& entry = work.first)
                m_notices.post({Notices::Topic::InterruptedGame,
                                tr("A game was still open when Stackframe stopped: %1, %L2 points.")
                                    .arg(entry->summary.mode)
                                    .arg(entry->summary.score),
                                tr("Bring it back"),
                                [this, id = entry->id] { openStoredGame(id, Mode::Play); }});
            if (const auto& stored = work.second)
                m_notices.post({Notices::Topic::InterruptedDraft,
                                tr("You were drawing a position in the editor."),
                                tr("Bring it back"),
                                [this, draft = *stored] { openStoredDraft(draft); }});
        };
    m_library.ask(
        [](Library& library) {
            return std::pair(library.takeInterrupted(), library.drafts().takeInterrupted());
        },
        this, offer);
}
} // namespace sf
