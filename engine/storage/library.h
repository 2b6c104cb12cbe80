#pragma once

#include "formats/loaded_game.h"
#include "formats/summary.h"
#include "review/report.h"
#include "storage/database.h"
#include "storage/draft_store.h"
#include "storage/player_store.h"
#include "storage/puzzle_store.h"
#include "storage/review_store.h"
#include "storage/study_store.h"

#include <QDateTime>

namespace sf {
/// One game cannot be read, though the library can.
class UnreadableGame : public Error {
public:
    using Error::Error;
};

struct LibraryEntry {
    qint64 id = 0;
    qint64 started = 0; ///< Milliseconds since 1970.
    Summary summary;
    // Once it has been reviewed.
    std::optional<double> accuracy;
    std::optional<int> executionErrors;
    QString player; ///< Empty for the user, where the game names nobody.
    QString file;   ///< The path that it was imported from.
    bool isOwn = true;
};

/// Stands for the player of a screen that was shown beside others, until the user names them.
QString nameOfSide(int side);

/// Every game played and position drawn, in one SQLite file that several running programs may
/// share. An object is for one thread. Every function throws `Error`, with the file's name in it.
class Library {
public:
    static constexpr int schemaVersion = 9;
    static QString defaultPath();

    /// Creates the file if there is none, and migrates one from an earlier release.
    explicit Library(QString path);

    /// Stores a game, and updates `row`. It gets a new row if it has none, if its row has been
    /// changed by someone else, or if it would replace a high score or a game as it was observed.
    /// An imported game has only one row, which keeps the notes of every copy.
    /// A game stored as `inPlay` is offered back if this program dies.
    void store(LibraryRow& row, const Game& game, bool inPlay);
    /// Stores a game that was played elsewhere. True if it is new. Another reading of a console's
    /// game, or of a part of it, is combined with the one that is there.
    bool import(const Game& game, const QString& file = {});
    /// 0 if the library does not have that imported game.
    qint64 idOfImported(const Game& game);
    std::optional<LibraryEntry> entryOf(qint64 id);
    /// The library's copy of an imported game, with the notes that it has gained.
    std::pair<LoadedGame, LibraryRow> copyOf(const Game& imported);
    /// Says that a game stored as `inPlay` has been put away.
    void release(const LibraryRow& row);
    /// Newest first.
    std::vector<LibraryEntry> entries();
    /// The newest games of a rule set that the user played, elsewhere or here without help.
    std::vector<LibraryEntry> latestOwn(const QString& rules, int fewestPieces, int most);
    /// The user's newest game, played here or elsewhere, that has that many placements.
    std::optional<LibraryEntry> lastOwnGame(int fewestPlacements);
    /// The rounds of a match from the same side as this one, in the order in which they were
    /// stored.
    std::vector<LibraryEntry> roundsBeside(const Game& round);
    /// The user's latest rounds against anyone, added up. Nothing if there are none.
    std::optional<FightFigures> recentForm();
    /// The user's games to set beside this one. None for somebody else's game.
    OtherGames gamesLike(const Game& game);
    std::pair<LoadedGame, LibraryRow> load(qint64 id);
    void remove(const QList<qint64>& ids);
    /// The best game of a mode on the high scores, apart from the one in row `except`.
    /// With a `startLevel`, only games from that level compete.
    std::optional<Summary> bestOf(const QString& mode, qint64 except,
                                  std::optional<int> startLevel = {});
    /// The last frame of that game.
    std::optional<GameState> endOfBest(const QString& mode);
    /// The newest game that a program which died was playing. Each is reported once.
    std::optional<LibraryEntry> takeInterrupted();

    static QString backupPathOf(const QString& path) { return path + ".backup"; }

    /// Renews the backup, at most once an hour. A damaged library never replaces it.
    void backUpIfDue();

    /// Whether there are games of an earlier release whose summaries lack the newer parts.
    bool hasOldGames()
    {
        return selectFirst("WHERE digest IS NULL") || !studies().missing().isEmpty();
    }

    /// Replays them, newest first, and fills those parts in. A console's game that was misread is
    /// corrected, as far as its sightings allow.
    void completeOldGames();
    /// What a game's review is kept under. Empty if there is no such game.
    QString digestOfGame(qint64 id);
    /// Leaves a game that cannot be read out of all further work in the background.
    void passOver(qint64 id);

    ReviewStore reviews() { return ReviewStore(m_database); }

    PuzzleStore puzzles() { return PuzzleStore(m_database); }

    StudyStore studies() { return StudyStore(m_database); }

    PlayerStore players() { return PlayerStore(m_database); }

    DraftStore drafts() { return {m_database, m_openRows}; }

private:
    /// `store`, inside a transaction. Gives the row as it then stands.
    LibraryRow write(LibraryRow row, Game game, bool inPlay);
    /// Writes a row that is new, or that replaces `before`.
    LibraryRow put(LibraryRow row, const LibraryEntry& before, const Game& game, bool inPlay);
    /// Makes one row of an observed game and all its readings in the library. `own` is the row that
    /// the game is a newer state of, or 0.
    LibraryRow putObserved(LibraryRow row, qint64 own, Game game, QString file, bool inPlay);
    /// The rows that hold a reading of that game, the oldest first.
    QList<qint64> readingsOf(const Game& game);
    void correctOldReading(const LibraryEntry& entry, const LibraryRow& row, const Game& game);
    void deleteRow(qint64 id);
    /// What was learnt from a line of play goes with its last copy. Puzzles that have been begun
    /// pass to the `heir`, if there is one.
    void forgetIfUnused(const QString& digest, const QString& heir = {});
    std::vector<LibraryEntry> select(const QString& clauses, const QVariantList& values = {});
    std::optional<LibraryEntry> selectFirst(const QString& clauses,
                                            const QVariantList& values = {});
    std::optional<LibraryEntry> bestEntryOf(const QString& mode, qint64 except,
                                            std::optional<int> startLevel);

    Database m_database;
    OpenRows m_openRows;
};
} // namespace sf
