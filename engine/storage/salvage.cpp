#include "storage/salvage.h"

#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/library.h"

#include <QFile>
#include <QSet>
#include <QSqlRecord>

namespace sf {
namespace {

QList<qint64> idsFrom(Database& database, const QString& statement)
{
    QList<qint64> ids;
    for (QSqlQuery query = database.run(statement); query.next();)
        ids << query.value(0).toLongLong();
    return ids;
}

/// Brings a table up to date from the damaged file. Rows are asked for one at a time, so that a bad
/// page costs only its own. Gives the id of every row that is known to have been there.
QSet<qint64> rescueTable(Database& damaged, Database& rescued, const QString& table)
{
    QStringList problems;
    qint64 lastId = idsFrom(rescued, "SELECT MAX(id) FROM " + table).value(0);
    for (const QString& statement : {"SELECT MAX(id) FROM " + table,
                                     "SELECT seq FROM sqlite_sequence WHERE name = '" + table + "'",
                                     QString("SELECT MAX(id) FROM games")})
        tolerate(problems,
                 [&] { lastId = std::max(lastId, idsFrom(damaged, statement).value(0)); });
    constexpr qint64 mostRows = 10'000'000; // The damage may be in an id.
    QSet<qint64> seen;
    for (qint64 id = 1; id <= std::min(lastId, mostRows); ++id)
        tolerate(problems, [&] {
            QSqlQuery row = damaged.run("SELECT * FROM " + table + " WHERE id = ?", {id});
            if (!row.next()) {
                damaged.requireWhole(row);
                rescued.run("DELETE FROM " + table + " WHERE id = ?", {id});
                return;
            }
            seen << id;
            // Later versions only add columns at the end.
            QVariantList values(
                rescued.run("SELECT * FROM " + table + " LIMIT 0").record().count());
            for (int column = 0; column < std::min<qsizetype>(row.record().count(), values.size());
                 ++column)
                values[column] = row.value(column);
            // SQLite cannot tell that the last page of a long value was wiped, but no stored text
            // has a zero byte.
            if (std::ranges::none_of(values, [](const QVariant& value) {
                    return value.toByteArray().contains('\0');
                }))
                rescued.run(QString("REPLACE INTO %1 VALUES (?%2)")
                                .arg(table, QString(", ?").repeated(values.size() - 1)),
                            values);
        });
    return seen;
}

/// A game whose summary was lost gets one from its recording, and the date of the game before it.
void restoreSummaries(Database& database, const QString& path)
{
    const QList<qint64> ids =
        idsFrom(database, "SELECT id FROM recordings EXCEPT SELECT id FROM games");
    Library library(path);
    for (const qint64 id : ids) {
        database.run(
            "INSERT INTO games (id, revision, counts, started) VALUES (?, 0, 0, IFNULL((SELECT "
            "started FROM games WHERE id < ? ORDER BY id DESC LIMIT 1), 0))",
            {id, id});
        try {
            auto [loaded, row] = library.load(id);
            library.store(row, loaded.game, false);
        } catch (const Error&) {
            library.remove({id});
        }
    }
}
} // namespace

Salvage salvageLibrary(const QString& damagedPath, const QString& path)
{
    QStringList problems; // The backup may be missing or damaged too.
    if (const QString backup = Library::backupPathOf(path); QFile::exists(backup))
        tolerate(problems, [&] { Database(backup).copyTo(path); });
    Database database(path);
    database.migrate(libraryMigrations());
    QSet<qint64> seen;
    database.inTransaction([&] {
        tolerate(problems, [&] {
            Database damaged(damagedPath);
            seen = rescueTable(damaged, database, "games") +
                   rescueTable(damaged, database, "recordings");
            for (const QString table :
                 {"drafts", "puzzles", "own_names", "old_imports", "practice"})
                rescueTable(damaged, database, table);
        });
        database.run("DELETE FROM games WHERE id NOT IN (SELECT id FROM recordings)");
        database.run(markUnindexedConsoleGames);
    });
    restoreSummaries(database, path);
    const auto count = [&](const QString& table) {
        return static_cast<int>(idsFrom(database, "SELECT COUNT(*) FROM " + table).value(0));
    };
    for (const qint64 id : idsFrom(database, "SELECT id FROM games"))
        seen.remove(id);
    return {count("games"), count("drafts"), static_cast<int>(seen.size())};
}
} // namespace sf
