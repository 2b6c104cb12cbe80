#include "storage/library.h"

#include "formats/fumen.h"
#include "formats/observation_json.h"
#include "formats/recording.h"
#include "formats/text.h"
#include "storage/files.h"
#include "storage/summary_columns.h"

namespace sf {

QString Library::defaultPath()
{
    return dataFolder() + "/library.sqlite";
}

Library::Library(QString path) : m_database(std::move(path)), m_alive(lockPathOf(m_database.name()))
{
    m_database.migrate(libraryMigrations());
}

void Library::store(LibraryRow& row, const Game& game, bool inPlay)
{
    const Summary summary = summaryOf(game);
    const QByteArray recording = writeRecording(game);

    const QString digest = digestOf(game.timeline());
    const auto& past = game.timeline().past();
    const QVariant fingerprint = summary.observed ? fingerprintOf(*past) : QVariant();
    LibraryRow stored = row;
    m_database.inTransaction([&] {
        const bool reusable = m_database
                                  .run("SELECT 1 FROM games WHERE id = ? AND revision = ? AND "
                                       "counts <= ? AND (fingerprint IS NULL OR ?)",
                                       {row.id, row.revision, summary.isResult(), summary.observed})
                                  .next();
        if (!reusable)
            release(row);
        const QVariantList values = QVariantList{reusable ? row.id : QVariant(),
                                                 ++stored.revision,
                                                 row.started,
                                                 summary.isResult(),
                                                 playerOf(inPlay),
                                                 fingerprint,
                                                 digest} +
                                    valuesOf(summary);
        stored.id = m_database
                        .run(QString("REPLACE INTO games (id, revision, started, counts, player, "
                                     "fingerprint, digest, %1) VALUES (?%2)")
                                 .arg(summaryColumns, QString(", ?").repeated(values.size() - 1)),
                             values)
                        .lastInsertId()
                        .toLongLong();
        m_database.run("REPLACE INTO recordings VALUES (?, ?)", {stored.id, recording});
    });
    row = stored;
}

bool Library::import(LibraryRow& row, const Game& game)
{
    const Observation& past = *game.timeline().past();
    row = {.started =
               past.venue().date > 0 ? past.venue().date : QDateTime::currentMSecsSinceEpoch()};
    QSqlQuery query =
        m_database.run("SELECT id, started FROM games WHERE fingerprint = ? ORDER BY id LIMIT 1",
                       {fingerprintOf(past)});
    if (query.next()) {
        // The first revision, so that bookmarks which it has gained since are never written over.
        row = {query.value(0).toLongLong(), 1, query.value(1).toLongLong()};
        return false;
    }
    store(row, game, false);
    return true;
}

void Library::release(const LibraryRow& row)
{
    m_database.run("UPDATE games SET player = NULL WHERE id = ? AND player = ?",
                   {row.id, m_database.name()});
}

std::vector<LibraryEntry> Library::entries()
{
    // SQLite would copy every row to sort them, and they are mostly in order already.
    std::vector<LibraryEntry> all = select("ORDER BY id DESC");
    if (!std::ranges::is_sorted(all, std::greater(), &LibraryEntry::started))
        std::ranges::stable_sort(all, std::greater(), &LibraryEntry::started);
    return all;
}

std::vector<LibraryEntry> Library::latestOwn(const QString& rules, int fewestPieces, int most)
{
    return select("WHERE rules = ? AND NOT practice AND pieces >= ? ORDER BY id DESC LIMIT ?",
                  {rules, fewestPieces, most});
}

std::pair<LoadedGame, LibraryRow> Library::load(qint64 id)
{
    QSqlQuery query = m_database.run(
        "SELECT sfr, revision, started FROM recordings JOIN games USING (id) WHERE id = ?", {id});
    const bool isThere = query.next();
    m_database.requireWhole(query);
    try {
        if (!isThere)
            fail(QObject::tr("it is no longer in the library"));
        return {readRecording(query.value(0).toByteArray()),
                {id, query.value(1).toLongLong(), query.value(2).toLongLong()}};
    } catch (const Error& error) {
        throw UnreadableGame(QObject::tr("%1: game %2: %3")
                                 .arg(m_database.path(), QString::number(id), messageOf(error))
                                 .toStdString());
    }
}

void Library::remove(const QList<qint64>& ids)
{
    m_database.inTransaction([&] {
        for (const qint64 id : ids) {
            // What was learnt from a game goes with its last copy.
            for (const QString table : {"reviews", "puzzles"})
                m_database.run("DELETE FROM " + table +
                                   " WHERE digest = (SELECT digest FROM games AS gone WHERE id = ? "
                                   "AND NOT EXISTS (SELECT 1 FROM games WHERE digest = gone.digest "
                                   "AND id != gone.id))",
                               {id});
            m_database.run("DELETE FROM games WHERE id = ?", {id});
            m_database.run("DELETE FROM recordings WHERE id = ?", {id});
        }
    });
}

void Library::completeOldGames()
{
    for (const LibraryEntry& entry : select("WHERE digest IS NULL ORDER BY id DESC"))
        try {
            const auto [loaded, row] = load(entry.id);
            const QVariantList values = valuesOf(summaryOf(loaded.game));
            m_database.run(
                QString("UPDATE games SET (%1, digest) = (%2?) WHERE id = ? AND revision = ?")
                    .arg(summaryColumns, QString("?, ").repeated(values.size())),
                values + QVariantList{digestOf(loaded.game.timeline()), row.id, row.revision});
        } catch (const UnreadableGame&) {
            passOver(entry.id);
        }
}

QString Library::digestOfGame(qint64 id)
{
    QSqlQuery query = m_database.run("SELECT digest FROM games WHERE id = ?", {id});
    return query.next() ? query.value(0).toString() : QString();
}

void Library::passOver(qint64 id)
{
    m_database.run("UPDATE games SET digest = '' WHERE id = ?", {id});
}

std::optional<LibraryEntry> Library::bestEntryOf(const QString& mode, qint64 except,
                                                 std::optional<int> startLevel)
{
    // An old game whose start level is not known yet competes on every level.
    const auto best = select(
        "WHERE counts AND typed_seed IS NOT 1 AND mode = ? AND id != ? AND IFNULL(start_level = ?, "
        "1) ORDER BY CASE WHEN timed THEN seconds ELSE -score END LIMIT 1",
        {mode, except, startLevel ? QVariant(*startLevel) : QVariant()});
    return best.empty() ? std::nullopt : std::optional(best.front());
}

std::optional<Summary> Library::bestOf(const QString& mode, qint64 except,
                                       std::optional<int> startLevel)
{
    const auto best = bestEntryOf(mode, except, startLevel);
    return best ? std::optional(best->summary) : std::nullopt;
}

std::optional<GameState> Library::endOfBest(const QString& mode)
{
    const auto best = bestEntryOf(mode, 0, {});
    return best ? std::optional(load(best->id).first.game.timeline().lastState()) : std::nullopt;
}

std::optional<LibraryEntry> Library::takeInterrupted()
{
    std::optional<LibraryEntry> newest;
    takeDeadPlayers("games", [&](const QString& player) {
        for (const LibraryEntry& entry : select("WHERE player = ?", {player}))
            if (!newest || entry.started > newest->started)
                newest = entry;
    });
    return newest;
}

void Library::storeDraft(LibraryRow& row, const Scene& scene, bool isOpen, const Fumen& pages)
{
    LibraryRow stored = row;
    m_database.inTransaction([&] {
        const bool reusable =
            m_database
                .run("SELECT 1 FROM drafts WHERE id = ? AND revision = ?", {row.id, row.revision})
                .next();
        stored.id = m_database
                        .run("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
                             {reusable ? row.id : QVariant(), ++stored.revision, row.started,
                              playerOf(isOpen), writePosition(scene),
                              pages.empty() ? QVariant() : writeFumen(pages)})
                        .lastInsertId()
                        .toLongLong();
    });
    row = stored;
}

void Library::releaseDraft(const LibraryRow& row)
{
    m_database.run("UPDATE drafts SET player = NULL WHERE id = ? AND player = ?",
                   {row.id, m_database.name()});
}

std::vector<StoredDraft> Library::drafts()
{
    return selectDrafts("ORDER BY started DESC, id DESC");
}

void Library::removeDrafts(const QList<qint64>& ids)
{
    m_database.inTransaction([&] {
        for (const qint64 id : ids)
            m_database.run("DELETE FROM drafts WHERE id = ?", {id});
    });
}

std::optional<StoredDraft> Library::takeInterruptedDraft()
{
    std::optional<StoredDraft> newest;
    takeDeadPlayers("drafts", [&](const QString& player) {
        for (const StoredDraft& draft : selectDrafts("WHERE player = ?", {player}))
            if (!newest || draft.row.started > newest->row.started)
                newest = draft;
    });
    return newest;
}

std::vector<StoredDraft> Library::selectDrafts(const QString& clauses, const QVariantList& values)
{
    std::vector<StoredDraft> drafts;
    QSqlQuery query = m_database.run(
        "SELECT id, revision, started, position, fumen FROM drafts " + clauses, values);
    while (query.next()) {
        const LibraryRow row{query.value(0).toLongLong(), query.value(1).toLongLong(),
                             query.value(2).toLongLong()};
        at(QObject::tr("%1: position %2").arg(m_database.path()).arg(row.id), [&] {
            const QByteArray fumen = query.value(4).toByteArray();
            drafts.push_back({row, readPosition(query.value(3).toByteArray()),
                              fumen.isEmpty() ? Fumen() : readFumen(fumen)});
        });
    }
    m_database.requireWhole(query);
    return drafts;
}

QVariant Library::playerOf(bool isOpen)
{
    if (isOpen && !m_alive.isLocked())
        m_alive.tryLock();
    return isOpen ? m_database.name() : QVariant();
}

void Library::takeDeadPlayers(const QString& table,
                              const std::function<void(const QString&)>& visit)
{
    QStringList players;
    for (QSqlQuery query =
             m_database.run("SELECT DISTINCT player FROM " + table + " WHERE player IS NOT NULL");
         query.next();)
        players << query.value(0).toString();
    for (const QString& player : players) {
        QLockFile lock(lockPathOf(player));
        lock.setStaleLockTime(0); // Stale only when its process is gone.
        if (!lock.tryLock())
            continue;
        visit(player);
        m_database.run("UPDATE " + table + " SET player = NULL WHERE player = ?", {player});
    }
}

std::vector<LibraryEntry> Library::select(const QString& clauses, const QVariantList& values)
{
    std::vector<LibraryEntry> entries;
    QSqlQuery query = m_database.run(selectEntries() + clauses, values);
    while (query.next())
        entries.push_back(entryFrom(query));
    m_database.requireWhole(query);
    return entries;
}

QString Library::lockPathOf(const QString& player) const
{
    return m_database.path() + '.' + QByteArray::fromHex(player.toLatin1()).toHex() + ".lock";
}
} // namespace sf
