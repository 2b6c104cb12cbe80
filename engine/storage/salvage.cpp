#include "storage/salvage.h"

#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/library.h"
#include "storage/sqlite_pages.h"

#include <QFile>
#include <QSet>

namespace sf {
namespace {
/// Rows are told apart by how many columns they have.
constexpr qsizetype recordingColumns = 2;
constexpr qsizetype draftColumns = 8; ///< Earlier versions had fewer.
constexpr qsizetype positionColumn = 4;
constexpr qsizetype puzzleColumns = 12;
constexpr qsizetype fewestGameColumns = 17;

QList<qint64> idsFrom(Database& database, const QString& statement)
{
    QList<qint64> ids;
    for (QSqlQuery query = database.run(statement); query.next();)
        ids << query.value(0).toLongLong();
    return ids;
}

/// Copies every row that is whole. Gives the id of each game of which there was any trace.
QSet<qint64> copyRows(QByteArrayView file, Database& database)
{
    QSet<qint64> seen;
    const qsizetype gameColumns =
        idsFrom(database, "SELECT cid FROM pragma_table_info('games')").size();
    forEachRawRow(file, [&](const RawRow& row) {
        QVariantList values = row.values;
        if (values.isEmpty() || values.first().isValid())
            return; // SQLite's own tables, and reviews, which can be made again, do not begin with
                    // an id.
        values.first() = row.id;
        const bool isGame = values.size() >= fewestGameColumns;
        const bool isRecording = values.size() == recordingColumns;
        if (isGame || isRecording)
            seen << row.id;
        const bool isPuzzle = values.size() == puzzleColumns || values.size() == puzzleColumns - 1;
        const bool isDraft =
            values.size() <= draftColumns && values.value(positionColumn).isValid();
        if (!isGame && !isPuzzle && !isDraft && !(isRecording && values[1].isValid()))
            return;
        values.resize(isGame     ? gameColumns
                      : isDraft  ? draftColumns
                      : isPuzzle ? puzzleColumns
                                 : values.size());
        database.run(QString("INSERT OR IGNORE INTO %1 VALUES (?%2)")
                         .arg(isGame     ? "games"
                              : isPuzzle ? "puzzles"
                              : isDraft  ? "drafts"
                                         : "recordings",
                              QString(", ?").repeated(values.size() - 1)),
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
    QFile file(damagedPath);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    Database database(path);
    database.migrate(libraryMigrations());
    QSet<qint64> seen;
    database.inTransaction([&] {
        seen = copyRows({bytes, bytes != nullptr ? file.size() : 0}, database);
        database.run("DELETE FROM games WHERE id NOT IN (SELECT id FROM recordings)");
    });
    restoreSummaries(database, path);
    const auto count = [&](const QString& table) {
        return static_cast<int>(idsFrom(database, "SELECT COUNT(*) FROM " + table).value(0));
    };
    return {count("games"), count("drafts"), static_cast<int>(seen.size()) - count("games")};
}
} // namespace sf
