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
        Migration{"ALTER TABLE drafts ADD COLUMN fumen BLOB"}};
    return migrations;
}
} // namespace sf
