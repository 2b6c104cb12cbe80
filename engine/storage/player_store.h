#pragma once

#include "storage/database.h"

namespace sf {
/// The SQL condition that a row of `games` is the user's own. A game with no player's name is.
inline constexpr const char* isOwnGame =
    "(IFNULL(played_by, '') = '' OR played_by COLLATE NOCASE IN (SELECT name FROM own_names))";

/// Who played the library's games, and which of those names are the user's.
class PlayerStore {
public:
    static constexpr int longestName = 40;

    explicit PlayerStore(Database& database) : m_database(database) {}

    QStringList ownNames();
    void setOwnNames(const QStringList& names);
    void addOwnNames(const QStringList& names);
    /// Those with the most games first.
    QStringList allNames();
    /// An empty name makes them the user's.
    void setPlayerOf(const QList<qint64>& games, const QString& name);

private:
    QStringList namesFrom(const QString& statement);

    Database& m_database;
};
} // namespace sf
