#include "storage/library_schema.h"

#include "formats/recording/recording.h"
#include "storage/library.h"
#include "storage/old_reasons.h"

#include <map>

namespace sf {
namespace {
std::optional<Game> gameIn(Database& database, qint64 id)
{
    QSqlQuery query = database.run("SELECT sfr FROM recordings WHERE id = ?", {id});
    const QByteArray recording = query.next() ? query.value(0).toByteArray() : QByteArray();
    database.requireWhole(query);
    try {
        return readRecording(recording).game;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Up to version 4 an imported game could be stored many times. The oldest copy gets the bookmarks
/// of all. One that cannot be read stays as a game of its own.
void mergeDoubles(Database& database)
{
    std::map<QString, QList<qint64>> copies;
    for (QSqlQuery query = database.run("SELECT fingerprint, id FROM games WHERE fingerprint IN "
                                        "(SELECT fingerprint FROM games "
                                        "GROUP BY 1 HAVING COUNT(*) > 1) ORDER BY id");
         query.next();)
        copies[query.value(0).toString()] << query.value(1).toLongLong();
    for (const auto& [fingerprint, ids] : copies) {
        std::optional<Game> kept;
        qint64 keptId = 0;
        for (const qint64 id : ids) {
            std::optional<Game> copy = gameIn(database, id);
            if (!copy) {
                database.run("UPDATE games SET fingerprint = NULL WHERE id = ?", {id});
            } else if (!kept) {
                kept = std::move(copy);
                keptId = id;
            } else {
                kept->addNotesOf(*copy);
                database.run("DELETE FROM games WHERE id = ?", {id});
                database.run("DELETE FROM recordings WHERE id = ?", {id});
            }
        }
        if (kept)
            database.run("UPDATE recordings SET sfr = ? WHERE id = ?",
                         {writeRecording(*kept), keptId});
    }
}

/// Up to version 7 a puzzle's kind was an English phrase.
void keyPuzzleKinds(Database& database)
{
    for (const auto& [phrase, key] : oldReasons)
        database.run("UPDATE puzzles SET kind = ? WHERE kind = ?", {key, phrase});
    database.run("UPDATE puzzles SET kind = 'hang' WHERE kind = 'did not get over'");
}
} // namespace

std::span<const Migration> libraryMigrations()
{
    static const std::array<Migration, Library::schemaVersion> migrations{
        // Recordings have a table of their own, so that listing games never pages through them.
        Migration{
            {"CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY AUTOINCREMENT, revision "
             "INTEGER, "
             "started INTEGER, rules TEXT, mode TEXT, first_frame INTEGER, last_frame INTEGER, "
             "seconds REAL, pieces INTEGER, score INTEGER, lines INTEGER, level INTEGER, ending "
             "TEXT, "
             "practice INTEGER, timed INTEGER, counts INTEGER, player TEXT)",
             "CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, sfr BLOB NOT NULL)"}},
        Migration{{"CREATE TABLE drafts (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER, "
                   "started INTEGER, player TEXT, position BLOB NOT NULL)",
                   "ALTER TABLE games ADD COLUMN source TEXT",
                   "ALTER TABLE games ADD COLUMN placements INTEGER",
                   "ALTER TABLE games ADD COLUMN fingerprint TEXT",
                   "CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS "
                   "NOT NULL"}},
        Migration{{"ALTER TABLE drafts ADD COLUMN fumen BLOB"}},
        // Only a replay gives the new columns' values, so `Library::completeOldGames` fills them
        // in.
        Migration{{"ALTER TABLE games ADD COLUMN start_level INTEGER",
                   "ALTER TABLE games ADD COLUMN seed TEXT",
                   "ALTER TABLE games ADD COLUMN typed_seed INTEGER",
                   "ALTER TABLE games ADD COLUMN aborted INTEGER",
                   "ALTER TABLE games ADD COLUMN tetris_rate REAL",
                   "ALTER TABLE games ADD COLUMN transition_score INTEGER",
                   "ALTER TABLE games ADD COLUMN finesse_faults INTEGER",
                   "ALTER TABLE games ADD COLUMN digest TEXT",
                   "CREATE INDEX games_by_digest ON games (digest)",
                   "CREATE TABLE reviews (digest TEXT NOT NULL, studied INTEGER, accuracy REAL, "
                   "execution_errors INTEGER, verdicts BLOB)",
                   // It holds all that a list of games needs, so that listing never pages through
                   // verdicts.
                   "CREATE INDEX reviews_by_digest ON reviews (digest, studied, accuracy, "
                   "execution_errors)",
                   "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, name TEXT UNIQUE, digest TEXT, "
                   "kind TEXT, cost REAL, fair INTEGER, run INTEGER DEFAULT 0, due INTEGER DEFAULT "
                   "0, begun INTEGER, solved INTEGER, position BLOB)",
                   "CREATE INDEX puzzles_by_digest ON puzzles (digest)"}},
        Migration{
            {"DROP INDEX games_by_fingerprint",
             ("CREATE UNIQUE INDEX games_by_fingerprint ON games (fingerprint) "
              "WHERE fingerprint IS NOT NULL"),
             "ALTER TABLE games ADD COLUMN doubtful INTEGER",
             "ALTER TABLE games ADD COLUMN attack INTEGER",
             "ALTER TABLE games ADD COLUMN garbage_cleared INTEGER",
             "ALTER TABLE games ADD COLUMN longest_chain INTEGER",
             "ALTER TABLE games ADD COLUMN played_by TEXT",
             "ALTER TABLE games ADD COLUMN file TEXT",
             "CREATE TABLE own_names (id INTEGER PRIMARY KEY, name TEXT)",
             ("UPDATE games SET played_by = SUBSTR(source, 10) WHERE source LIKE 'TETR.IO: %' AND "
              "fingerprint IS NOT NULL"),
             // Until the user says who they are, they are the one player who has the most games.
             ("WITH tally AS (SELECT played_by, COUNT(*) AS games FROM games WHERE played_by != '' "
              "GROUP BY 1) "
              "INSERT INTO own_names (name) SELECT played_by FROM tally AS one WHERE (SELECT "
              "COUNT(*) FROM tally WHERE games >= one.games) = 1"),
             "ALTER TABLE drafts ADD COLUMN page INTEGER",
             "ALTER TABLE drafts ADD COLUMN details BLOB",
             "ALTER TABLE puzzles ADD COLUMN hand BLOB",
             // These may have started higher, so their summaries are made afresh.
             "UPDATE games SET digest = NULL WHERE fingerprint IS NOT NULL AND start_level = 29",
             // Matches have more figures now, and their digest had the opponent's moves in it.
             "UPDATE games SET digest = NULL WHERE mode IN ('Modern Versus', 'TETR.IO match')"},
            mergeDoubles},
        // Only these are looked for by more than their fingerprint, in `Library::idOfImported`.
        Migration{{"CREATE TABLE old_imports (id INTEGER PRIMARY KEY)",
                   "INSERT INTO old_imports SELECT id FROM games WHERE fingerprint IS NOT NULL"}},
        // `Library::completeOldGames` corrects the consoles' games, and fills the new table.
        Migration{{"CREATE TABLE placement_keys (key INTEGER, id INTEGER, PRIMARY KEY (key, id)) "
                   "WITHOUT ROWID",
                   markUnindexedConsoleGames,
                   // Play from an imported game is a try at it, and no game of its own.
                   "UPDATE games SET aborted = 1, mode = 'Try from ' || mode WHERE source LIKE '%, "
                   "played on' AND mode NOT LIKE 'Try from %'"}},
        Migration{{}, keyPuzzleKinds},
        Migration{{"ALTER TABLE games ADD COLUMN match_key TEXT",
                   "ALTER TABLE games ADD COLUMN round INTEGER",
                   "CREATE INDEX games_by_match ON games (match_key) WHERE match_key IS NOT NULL",
                   ("CREATE TABLE studies (digest TEXT PRIMARY KEY, version INTEGER, figures TEXT) "
                    "WITHOUT ROWID"),
                   "CREATE TABLE occasions (digest TEXT PRIMARY KEY, facts BLOB)",
                   ("CREATE TABLE practice (id INTEGER PRIMARY KEY, mode TEXT, habit TEXT, begun "
                    "INTEGER, latest INTEGER, UNIQUE (mode, habit))"),
                   "UPDATE reviews SET studied = 0",
                   // `Library::completeOldGames` fills the new columns in.
                   "UPDATE games SET digest = NULL WHERE attack IS NOT NULL AND digest != ''"}}};
    return migrations;
}
} // namespace sf
