#include "storage/library_schema.h"

#include "storage/library.h"

namespace sf {
std::span<const Migration> libraryMigrations()
{
    static const std::array<Migration, Library::schemaVersion> migrations{
        // Recordings have a table of their own, so that listing games never pages through them.
        Migration{
            "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY AUTOINCREMENT, revision "
            "INTEGER, "
            "started INTEGER, rules TEXT, mode TEXT, first_frame INTEGER, last_frame INTEGER, "
            "seconds REAL, pieces INTEGER, score INTEGER, lines INTEGER, level INTEGER, ending "
            "TEXT, "
            "practice INTEGER, timed INTEGER, counts INTEGER, player TEXT)",
            "CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, sfr BLOB NOT NULL)"},
        Migration{"CREATE TABLE drafts (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER, "
                  "started INTEGER, player TEXT, position BLOB NOT NULL)",
                  "ALTER TABLE games ADD COLUMN source TEXT",
                  "ALTER TABLE games ADD COLUMN placements INTEGER",
                  "ALTER TABLE games ADD COLUMN fingerprint TEXT",
                  "CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS "
                  "NOT NULL"},
        Migration{"ALTER TABLE drafts ADD COLUMN fumen BLOB"},
        // Only a replay gives the new columns' values, so `Library::completeOldGames` fills them
        // in.
        Migration{"ALTER TABLE games ADD COLUMN start_level INTEGER",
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
                  "CREATE INDEX puzzles_by_digest ON puzzles (digest)"}};
    return migrations;
}
} // namespace sf
