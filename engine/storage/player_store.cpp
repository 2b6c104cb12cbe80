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
        addOwnNames(names);
    });
}

void PlayerStore::addOwnNames(const QStringList& names)
{
    for (const QString& typed : names)
        if (const QString name = typed.simplified().left(longestName); !name.isEmpty())
            m_database.run("INSERT INTO own_names (name) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM "
                           "own_names WHERE name = ? COLLATE NOCASE)",
                           {name, name});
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
