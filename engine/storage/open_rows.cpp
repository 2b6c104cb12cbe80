#include "storage/open_rows.h"

namespace sf {
OpenRows::OpenRows(Database& database) : m_database(database), m_alive(lockPathOf(database.name()))
{}

QVariant OpenRows::markFor(bool isOpen)
{
    if (isOpen && !m_alive.isLocked())
        m_alive.tryLock();
    return isOpen ? m_database.name() : QVariant();
}

void OpenRows::release(const QString& table, qint64 id)
{
    m_database.run("UPDATE " + table + " SET player = NULL WHERE id = ? AND player = ?",
                   {id, m_database.name()});
}

void OpenRows::takeAbandoned(const QString& table, const std::function<void(const QString&)>& visit)
{
    QStringList programs;
    for (QSqlQuery query =
             m_database.run("SELECT DISTINCT player FROM " + table + " WHERE player IS NOT NULL");
         query.next();)
        programs << query.value(0).toString();
    for (const QString& program : programs) {
        QLockFile lock(lockPathOf(program));
        lock.setStaleLockTime(0); // Stale only when its process is gone.
        if (!lock.tryLock())
            continue;
        visit(program);
        m_database.run("UPDATE " + table + " SET player = NULL WHERE player = ?", {program});
    }
}

QString OpenRows::lockPathOf(const QString& program) const
{
    return m_database.path() + '.' + QByteArray::fromHex(program.toLatin1()).toHex() + ".lock";
}
} // namespace sf
