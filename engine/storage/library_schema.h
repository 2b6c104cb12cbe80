#pragma once

#include <span>
#include <vector>

namespace sf {
/// The SQL statements that take a library from one version to the next.
using Migration = std::vector<const char*>;

/// The first makes version 1 out of an empty file. One that has been released never changes.
std::span<const Migration> libraryMigrations();
} // namespace sf
