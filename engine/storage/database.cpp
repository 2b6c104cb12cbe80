#include "storage/database.h"

#include "formats/text.h"
#include "storage/files.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace sf {
Database::Connection::Connection() : name(QUuid::createUuid().toString(QUuid::Id128))
{
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        fail(QObject::tr("the library needs Qt's SQLite driver (the package libqt6sql6-sqlite)"));
    QSqlDatabase::addDatabase("QSQLITE", name);
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(QString path) : m_path(std::move(path))
{
    makeFolder(QFileInfo(m_path).path());
    QSqlDatabase database = handle();
    database.setDatabaseName(m_path);
    // Short, because quitting may have to wait for a save or two while another program has the
    // lock.
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=1000");
    if (!database.open())
        check(database.lastError());
}

void Database::migrate(std::span<const Migration> migrations)
{
    const int version = knownVersion(migrations.size());
    // The write-ahead log lets a reader and a writer work at once. SQLite refuses the switch while
    // another program is making it, and all works without it too, so its failure is no error.
    QSqlQuery(handle()).exec("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = NORMAL");
    if (version == std::ssize(migrations))
        return;
    if (version > 0)
        copyTo(m_path + QString(".version-%1").arg(version));
    inTransaction([&] {
        // Another program may have got there first.
        for (const Migration& migration : migrations.subspan(knownVersion(migrations.size()))) {
            if (migration.prepare != nullptr)
                migration.prepare(*this);
            for (const char* statement : migration.statements)
                run(statement);
        }
        run(QString("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

int Database::knownVersion(std::size_t newest)
{
    QSqlQuery query = run("PRAGMA user_version");
    const int version = query.next() ? query.value(0).toInt() : 0;
    if (static_cast<std::size_t>(version) > newest)
        fail(QObject::tr("%1: the library has version %2, from a newer Stackframe; this one reads "
                         "up to version %3")
                 .arg(m_path, QString::number(version), QString::number(newest)));
    return version;
}

void Database::copyTo(const QString& copy)
{
    // The copy gets its name only once it is whole.
    const QString part = m_path + '.' + name() + ".part";
    const auto removePart = qScopeGuard([&] { QFile::remove(part); });
    run("VACUUM INTO ?", {part});
    QFile::remove(copy);
    if (!QFile::rename(part, copy) && !QFile::exists(copy))
        fail(QObject::tr("%1: the backup cannot be written").arg(copy));
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(handle());
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        check(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        check(query.lastError());
    return query;
}

void Database::requireWhole(const QSqlQuery& query) const
{
    check(query.lastError());
}

void Database::inTransaction(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    auto rollBack = qScopeGuard([this] { handle().rollback(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::check(const QSqlError& error) const
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    if (!error.isValid())
        return;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == corrupt || code == notADatabase)
        throw DamagedLibrary(QObject::tr("%1: the library is damaged (%2)")
                                 .arg(m_path, error.databaseText())
                                 .toStdString());
    fail(m_path + ": " + error.databaseText());
}
} // namespace sf
