#pragma once

#include "storage/library.h"

/// How a game's summary lies in the library's `games` table.
namespace sf {
/// With commas between them, in the order of `valuesOf`.
extern const char* const summaryColumns;
QVariantList valuesOf(const Summary& summary);

/// A statement that selects games, to which clauses can be added.
QString selectEntries();
/// From a row of that statement.
LibraryEntry entryFrom(const QSqlQuery& query);
} // namespace sf
