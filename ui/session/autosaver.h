#pragma once

#include "qt/intake_service.h"
#include "qt/library_service.h"
#include "session/draft_document.h"
#include "session/game_document.h"
#include "session/notices.h"

#include <atomic>
#include <map>

namespace sf {
/// Keeps the open game and draft in the library as they change. Both are stored as open until they
/// are closed, and work that was never closed is offered back at the next start.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// How one piece of work stands in the library.
    struct Shelf {
        LibraryRow row; ///< Read and written on the library's thread only.
        /// The version of the latest save. An earlier one that is still waiting is skipped.
        std::atomic<int> wanted = 0;
        int version = 0;     ///< Counts changes.
        int sentVersion = 0; ///< The version that is on its way to the library, or there.
        int storedVersion = 0;
        bool hasRow = false;
        bool open = true;

        bool isStored() const { return storedVersion == version; }

        /// False if this version needs no save.
        bool beginSave()
        {
            wanted = version;
            return std::exchange(sentVersion, version) != version && !isStored();
        }
    };

    Autosaver(LibraryService& library, const GameDocument& game, const DraftDocument& draft,
              Notices& notices);

    /// Stores what has changed, and waits a short while for that.
    void flush();

    bool isGameStored() const { return m_game->isStored(); }

    std::vector<Scene> unstoredDrafts() const;

    /// Call this before the game is replaced, and `beginGame` afterwards.
    void closeGame();
    /// `row` is where the game is stored already, if anywhere.
    void beginGame(const LibraryRow& row = {});

    /// Stands for the open game's place in the library, so that it can be taken up again.

    std::shared_ptr<Shelf> shelf() const { return m_game; }

    void resumeGame(std::shared_ptr<Shelf> shelf);
    /// Stores a game from elsewhere that has just been opened, or finds the library's copy of it.
    /// If the library cannot take it, the game is left with `intake`.
    void importGame(const QString& file, IntakeService& intake);
    /// Says that the draft which has just been opened is stored already.
    void adoptDraft(const LibraryRow& row);

signals:
    /// A game has ended; `best` is the best other game of its mode and start level.
    void personalBestFound(const std::optional<sf::Summary>& best);

    /// The open game was imported before, and this is how it was left.
    void copyFound(const sf::Game& stored);
    /// The open game has gone on in another window too.
    void secondTryFound();

private:
    struct DraftShelf : Shelf {
        Draft scene;
    };

    void noteGameWork();
    void followDraft();
    void storeSoon();
    void storeAll();
    void storeGame();
    void storeDraft(const std::shared_ptr<DraftShelf>& shelf);
    void noteFailure(const QString& message);
    void noteLibraryDown(const QString& message);

    LibraryService& m_library;
    const GameEngine& m_engine;
    const DraftDocument& m_draft;
    Notices& m_notices;
    QTimer m_timer;
    std::shared_ptr<Shelf> m_game = std::make_shared<Shelf>();
    std::map<int, std::shared_ptr<DraftShelf>> m_drafts; ///< By serial.
};
} // namespace sf
