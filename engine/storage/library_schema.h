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

/// The first makes version 1 out of an empty file. One that has been released never changes.
std::span<const Migration> libraryMigrations();
} // namespace sf
