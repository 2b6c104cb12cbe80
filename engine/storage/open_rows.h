#pragma once

#include "storage/database.h"

#include <QLockFile>

namespace sf {
/// Which row a game or a draft is kept in, and how that row stood when it was last seen.
struct LibraryRow {
    qint64 id = 0;
    qint64 revision = 0;
    qint64 started = 0;
    /// The game went on elsewhere from the same row, so this is a second try and cannot rank.
    bool isSecondTry = false;
};

/// Knows which running program has a row open, so that work can be offered back after a crash. The
/// program's name is in the row's `player` column.
class OpenRows {
public:
    explicit OpenRows(Database& database);

    /// What goes in that column.
    QVariant markFor(bool isOpen);
    void release(const QString& table, qint64 id);
    /// Calls `visit` with each name in a table whose program has ended, and then forgets it.
    void takeAbandoned(const QString& table, const std::function<void(const QString&)>& visit);

private:
    QString lockPathOf(const QString& program) const;

    Database& m_database;
    QLockFile m_alive; ///< While it is locked, other programs know that this one still runs.
};
} // namespace sf
