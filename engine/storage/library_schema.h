#pragma once

#include <span>
#include <vector>

namespace sf {
class Database;

/// What takes a library from one version to the next.
struct Migration {
    std::vector<const char*> statements;
    /// For what SQL cannot say. It runs before the statements.
    void (*prepare)(Database&) = nullptr;
};

/// Leaves the consoles' games whose placements cannot be looked up to `Library::completeOldGames`.
inline constexpr const char* markUnindexedConsoleGames =
    "UPDATE games SET digest = NULL WHERE rules = 'classic' AND fingerprint IS NOT NULL AND id NOT "
    "IN (SELECT id FROM placement_keys)";

/// The first makes version 1 out of an empty file. One that has been released never changes.
std::span<const Migration> libraryMigrations();
} // namespace sf
