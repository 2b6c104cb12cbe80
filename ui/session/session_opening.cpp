#include "formats/fumen/fumen_games.h"
#include "formats/text.h"
#include "formats/video/video.h"
#include "rules/options.h"
#include "session/new_games.h"
#include "session/session.h"
#include "storage/files.h"
#include "storage/imports.h"

#include <QFileInfo>

// The ways in which a session opens work: from files, pasted text and the library.
namespace sf {
bool Session::open(const QString& path, std::optional<int> game)
{
    const bool opened = attempt([&] {
        return at(path, [&] {
            const InputFile file = inputFileAt(path);
            const bool isFilm = isVideo(file);
            if (isFilm)
                m_game.engine().stop();
            const std::optional<AnyFile> read =
                isFilm ? m_prompter.readVideo(file) : unlessPicture(file, unwatched);
            if (!read)
                return openScene([&] {
                    return at(path, [&] { return m_prompter.readPicture(file.storedBytes()); });
                });
            const QFileInfo info(path);
            const AnyFile& content = *read;
            // Reading it took long, so all its games are kept, whichever is looked at.
            if (isFilm)
                m_library.run([listed = ListedFile{path, content}](Library& library) {
                    importFile(library, listed);
                });
            // An imported file is never saved over, so changes to it need not be noticed.
            const QByteArray bytes =
                content.foreignGames().empty() ? file.storedBytes() : QByteArray();
            return take({content, info.fileName(), GameFile::of(info.absoluteFilePath(), bytes)},
                        game);
        });
    });
    if (opened)
        emit fileUsed(path);
    return opened;
}

bool Session::paste(const QString& text)
{
    const QString name = tr("Pasted text");
    return attempt([&] {
        return at(name, [&] { return take({AnyFile(text.toUtf8()), name, {}}, {}); });
    });
}

void Session::openAnotherGame()
{
    if (m_collection)
        attempt([opened = *m_collection, this] {
            return at(opened.name, [&] { return take(opened, {}); });
        });
}

bool Session::take(OpenedFile opened, std::optional<int> game)
{
    if (!game && opened.content.count() > 1) {
        m_game.engine().stop();
        game = m_prompter.chooseGame(opened.name, opened.content.foreignGames(), opened.game);
        if (!game)
            return false;
    }
    opened.game = game.value_or(0);
    const auto named = [&](Draft draft) {
        draft.fileName = QFileInfo(opened.file.path).completeBaseName();
        return draft;
    };
    QStringList warnings;
    Content content = opened.content.read(opened.game, defaultsForPositions(), warnings);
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
            m_autosaver.importGame(opened.file.path);
        if (opened.content.count() > 1)
            m_collection = opened;
        emit changed();
    }
    if (!warnings.isEmpty())
        m_notices.report(opened.name + ": " + listed(warnings));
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
                  [this, wanted = mode](const std::pair<LoadedGame, LibraryRow>& stored) {
                      const auto& [loaded, row] = stored;
                      // Merely opening a game that still counts must not make it practice.
                      const Mode mode = loaded.game.hidesItsStack() ? Mode::Play : wanted;
                      const Timeline& timeline = loaded.game.timeline();
                      const bool opened = replaceGame(
                          {loaded.game, timeline.lastState().ended() && mode != Mode::Play
                                            ? 0
                                            : timeline.last()},
                          mode, {}, row);
                      if (opened && !loaded.warnings.isEmpty())
                          m_notices.report(listed(loaded.warnings));
                  });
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
