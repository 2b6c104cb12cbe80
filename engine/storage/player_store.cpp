#include "storage/player_store.h"

namespace sf {
QStringList PlayerStore::ownNames()
{
    return namesFrom("SELECT name FROM own_names ORDER BY id");
}

void PlayerStore::setOwnNames(const QStringList& names)
{
    m_database.inTransaction([&] {
        m_database.run("DELETE FROM own_names");
        for (const QString& name : names)
            if (!name.trimmed().isEmpty())
                m_database.run("INSERT INTO own_names (name) VALUES (?)",
                               {name.simplified().left(longestName)});
    });
}

QStringList PlayerStore::allNames()
{
    return namesFrom("SELECT played_by FROM games WHERE played_by != '' GROUP BY 1 ORDER BY "
                     "COUNT(*) DESC, 1 LIMIT 200");
}

void PlayerStore::setPlayerOf(const QList<qint64>& games, const QString& name)
{
    m_database.inTransaction([&] {
        for (const qint64 id : games)
            m_database.run("UPDATE games SET played_by = ? WHERE id = ?",
                           {name.simplified().left(longestName), id});
    });
}

QStringList PlayerStore::namesFrom(const QString& statement)
{
    QStringList names;
    for (QSqlQuery query = m_database.run(statement); query.next();)
        names << query.value(0).toString();
    return names;
}
} // namespace sf
