#include "storage/library.h"

#include "formats/recording.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace sf {
namespace {
constexpr const char* summaryColumns = "rules, mode, first_frame, last_frame, seconds, pieces, "
                                       "score, lines, level, ending, practice, timed";

// Recordings have a table of their own, so that listing games never pages through them.
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER, "
    "started INTEGER, rules TEXT, mode TEXT, first_frame INTEGER, last_frame INTEGER, "
    "seconds REAL, pieces INTEGER, score INTEGER, lines INTEGER, level INTEGER, ending TEXT, "
    "practice INTEGER, timed INTEGER, counts INTEGER, player TEXT)",
    "CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, sfr BLOB NOT NULL)"};

QVariantList valuesOf(const Summary& s)
{
    return {s.rules, s.mode,  s.firstFrame, s.lastFrame, s.seconds,  s.pieces,
            s.score, s.lines, s.level,      s.end,       s.practice, s.timed};
}

LibraryEntry entryFrom(const QSqlQuery& query)
{
    int column = 0;
    const auto next = [&] { return query.value(column++); };
    return {next().toLongLong(),
            next().toLongLong(),
            {next().toString(), next().toString(), next().toInt(), next().toInt(),
             next().toDouble(), next().toInt(), next().toLongLong(), next().toInt(), next().toInt(),
             next().toString(), next().toBool(), next().toBool()}};
}
} // namespace

Library::Connection::Connection() : m_name(QUuid::createUuid().toString(QUuid::Id128))
{
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        fail(QObject::tr("the library needs Qt's SQLite driver (the package libqt6sql6-sqlite)"));
    QSqlDatabase::addDatabase("QSQLITE", m_name);
}

Library::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(m_name);
}

QString Library::defaultPath()
{
    return dataFolder() + "/library.sqlite";
}

template <typename Work>
void Library::inTransaction(Work work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const Error&) {
        m_connection.database().rollback();
        throw;
    }
}

Library::Library(QString path) : m_path(std::move(path)), m_alive(lockPathOf(m_connection.name()))
{
    makeFolder(QFileInfo(m_path).path());
    QSqlDatabase database = m_connection.database();
    database.setDatabaseName(m_path);
    if (!database.open())
        check(database.lastError());
    QSqlQuery query = run("PRAGMA user_version");
    const int version = query.next() ? query.value(0).toInt() : 0;
    query.finish();
    if (version > schemaVersion)
        fail(QObject::tr("%1: the library has version %2, from a newer Stackframe; this one reads "
                         "up to version %3")
                 .arg(m_path, QString::number(version), QString::number(schemaVersion)));
    // The write-ahead log lets a reader and a writer work at once. SQLite refuses the switch while
    // another program is making it, and all works without it too, so its failure is no error.
    QSqlQuery(database).exec("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = NORMAL");
    if (version == schemaVersion)
        return;
    inTransaction([&] {
        for (const char* statement : schema)
            run(statement);
        run(QString("PRAGMA user_version = %1").arg(schemaVersion));
    });
}

void Library::store(LibraryRow& row, const Game& game, bool inPlay)
{
    const Summary summary = summaryOf(game);
    const QByteArray recording = writeRecording(game);
    if (inPlay && !m_alive.isLocked())
        m_alive.tryLock();
    LibraryRow stored = row;
    inTransaction([&] {
        const bool reusable =
            run("SELECT 1 FROM games WHERE id = ? AND revision = ? AND counts <= ?",
                {row.id, row.revision, summary.counts()})
                .next();
        if (!reusable)
            release(row);
        const QVariantList values =
            QVariantList{reusable ? row.id : QVariant(), ++stored.revision, row.started,
                         summary.counts(), inPlay ? m_connection.name() : QVariant()} +
            valuesOf(summary);
        stored.id =
            run(QString(
                    "REPLACE INTO games (id, revision, started, counts, player, %1) VALUES (?%2)")
                    .arg(summaryColumns, QString(", ?").repeated(values.size() - 1)),
                values)
                .lastInsertId()
                .toLongLong();
        run("REPLACE INTO recordings VALUES (?, ?)", {stored.id, recording});
    });
    row = stored;
}

void Library::release(const LibraryRow& row)
{
    run("UPDATE games SET player = NULL WHERE id = ? AND player = ?",
        {row.id, m_connection.name()});
}

std::vector<LibraryEntry> Library::entries()
{
    return select("ORDER BY started DESC, id DESC");
}

std::pair<LoadedGame, LibraryRow> Library::load(qint64 id)
{
    QSqlQuery query = run(
        "SELECT sfr, revision, started FROM recordings JOIN games USING (id) WHERE id = ?", {id});
    return at(QObject::tr("%1: game %2").arg(m_path).arg(id), [&] {
        if (!query.next())
            fail(QObject::tr("it is no longer in the library"));
        return std::pair(readRecording(query.value(0).toByteArray()),
                         LibraryRow{id, query.value(1).toLongLong(), query.value(2).toLongLong()});
    });
}

void Library::remove(const QList<qint64>& ids)
{
    inTransaction([&] {
        for (const qint64 id : ids) {
            run("DELETE FROM games WHERE id = ?", {id});
            run("DELETE FROM recordings WHERE id = ?", {id});
        }
    });
}

std::optional<Summary> Library::bestOf(const QString& mode, qint64 except)
{
    const auto best = select("WHERE counts AND mode = ? AND id != ? ORDER BY CASE WHEN timed THEN "
                             "seconds ELSE -score END LIMIT 1",
                             {mode, except});
    return best.empty() ? std::nullopt : std::optional(best.front().summary);
}

std::optional<LibraryEntry> Library::takeInterrupted()
{
    QStringList players;
    for (QSqlQuery query = run("SELECT DISTINCT player FROM games WHERE player IS NOT NULL");
         query.next();)
        players << query.value(0).toString();
    std::optional<LibraryEntry> newest;
    for (const QString& player : players) {
        QLockFile lock(lockPathOf(player));
        lock.setStaleLockTime(0); // Stale only when its process is gone.
        if (!lock.tryLock())
            continue;
        for (const LibraryEntry& entry : select("WHERE player = ?", {player}))
            if (!newest || entry.started > newest->started)
                newest = entry;
        run("UPDATE games SET player = NULL WHERE player = ?", {player});
    }
    return newest;
}

QSqlQuery Library::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(m_connection.database());
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        check(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        check(query.lastError());
    return query;
}

void Library::check(const QSqlError& error) const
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

std::vector<LibraryEntry> Library::select(const QString& clauses, const QVariantList& values)
{
    std::vector<LibraryEntry> entries;
    QSqlQuery query =
        run(QString("SELECT id, started, %1 FROM games %2").arg(summaryColumns, clauses), values);
    while (query.next())
        entries.push_back(entryFrom(query));
    check(query.lastError());
    return entries;
}

QString Library::lockPathOf(const QString& player) const
{
    return m_path + '.' + QByteArray::fromHex(player.toLatin1()).toHex() + ".lock";
}
} // namespace sf
