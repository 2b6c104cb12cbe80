#include "storage/library.h"

#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "formats/position/board_text.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/files.h"
#include "storage/summary_columns.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace sf {

namespace {
/// A JSON object with the details of each page that has any, by the page's index.
QByteArray detailsOf(const Fumen& pages)
{
    QJsonObject json;
    for (std::size_t index = 0; index < pages.size(); ++index)
        if (!pages[index].details.isEmpty())
            json[QString::number(index)] = QString::fromUtf8(pages[index].details);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Before version 5 the open page was not stored, but its board was.
std::size_t pageShowing(const Fumen& pages, const Scene& scene)
{
    for (std::size_t index = 0; index < pages.size(); ++index)
        if (rowsOf(sceneOf(pages, index).position.board) == rowsOf(scene.position.board))
            return index;
    return pages.size();
}

void takePages(StoredDraft& draft, const QByteArray& fumen, const QVariant& page,
               const QByteArray& details)
{
    QStringList warnings; // They are about the text around a fumen, and a stored one has none.
    draft.pages = readFumen(fumen, warnings);
    const QJsonObject json = QJsonDocument::fromJson(details).object();
    for (std::size_t index = 0; index < draft.pages.size(); ++index)
        draft.pages[index].details = json[QString::number(index)].toString().toUtf8();
    draft.page = page.isNull() ? pageShowing(draft.pages, draft.scene) : page.toULongLong();
    if (draft.page >= draft.pages.size())
        draft.scene = sceneOf(draft.pages, draft.page = 0);
}
} // namespace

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
    LibraryRow stored;
    m_database.inTransaction([&] { stored = write(row, game, inPlay); });
    row = stored;
}

LibraryRow Library::write(LibraryRow row, Game game, bool inPlay)
{
    const auto exists = [&](const QString& clauses, const QVariantList& values) {
        return m_database
            .run("SELECT 1 FROM games WHERE id = ? AND " + clauses, QVariantList{row.id} + values)
            .next();
    };
    row.isSecondTry = row.isSecondTry || exists("revision != ?", {row.revision});
    if (row.isSecondTry && game.ranks())
        game.noteHelp(Help::Rewound);
    const Summary summary = summaryOf(game);
    bool reusable = exists("revision = ? AND counts <= ? AND (fingerprint IS NULL OR ?)",
                           {row.revision, summary.isResult(), summary.observed});
    bool hasAllNotes = true;
    if (const qint64 twin = summary.observed ? idOfImported(game) : 0;
        twin != 0 && (twin != row.id || !reusable)) {
        release(row);
        const auto [other, otherRow] = load(twin);
        const std::size_t own = game.current().bookmarks.size();
        game.addNotesOf(other.game);
        hasAllNotes = game.current().bookmarks.size() == own;
        row = otherRow;
        reusable = true;
    }
    if (!reusable)
        release(row);
    LibraryEntry before{.player = summary.observed ? toQt(game.timeline().past()->venue().player)
                                                   : QString()};
    if (reusable)
        before = entryOf(row.id).value_or(before);
    const QVariantList values =
        QVariantList{reusable ? row.id : QVariant(),
                     ++row.revision,
                     row.started,
                     summary.isResult(),
                     playerOf(inPlay),
                     summary.observed ? fingerprintOf(*game.timeline().past()) : QVariant(),
                     digestOf(game.timeline()),
                     before.player,
                     before.file} +
        valuesOf(summary);
    row.id = m_database
                 .run(QString("REPLACE INTO games (id, revision, started, counts, player, "
                              "fingerprint, digest, played_by, file, %1) VALUES (?%2)")
                          .arg(summaryColumns, QString(", ?").repeated(values.size() - 1)),
                      values)
                 .lastInsertId()
                 .toLongLong();
    m_database.run("REPLACE INTO recordings VALUES (?, ?)", {row.id, writeRecording(game)});
    // A copy that lacks some of the stored notes must never simply replace the row.
    row.revision = hasAllNotes ? row.revision : 0;
    return row;
}

qint64 Library::idOfImported(const Game& game)
{
    const Observation& past = *game.timeline().past();
    QSqlQuery query =
        m_database.run("SELECT id FROM games WHERE fingerprint = ?", {fingerprintOf(past)});
    if (query.next())
        return query.value(0).toLongLong();
    // Release 0.1.0 read the last piece of some console games a little differently.
    query = m_database.run("SELECT id FROM games WHERE source = 'NestrisChamps' AND fingerprint IS "
                           "NOT NULL AND score > 0 AND (source, last_frame, score) = (?, ?, ?)",
                           {sourceOf(game), past.last(), qint64{past.lastState().score}});
    if (query.next())
        return query.value(0).toLongLong();
    // It also replayed some TETR.IO games a little differently.
    query = m_database.run(
        "SELECT id FROM games WHERE source LIKE 'TETR.IO%' AND fingerprint IS NOT NULL AND "
        "(source, started, last_frame, placements) = (?, ?, ?, ?)",
        {sourceOf(game), qint64{past.venue().date}, past.last(), past.lastState().tally.locks});
    return query.next() ? query.value(0).toLongLong() : 0;
}

std::optional<LibraryEntry> Library::entryOf(qint64 id)
{
    const std::vector<LibraryEntry> found = select("WHERE id = ?", {id});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

bool Library::import(const Game& game, const QString& file)
{
    const Venue& venue = game.timeline().past()->venue();
    bool isNew = false;
    m_database.inTransaction([&] {
        qint64 id = idOfImported(game);
        isNew = id == 0;
        // A file of key presses shows more than earlier releases stored of it. They kept no path.
        if (isNew || (game.timeline().lastState().modern.keysSeen && entryOf(id)->file.isEmpty()))
            id = write(
                     {.started = venue.date > 0 ? venue.date : QDateTime::currentMSecsSinceEpoch()},
                     game, false)
                     .id;
        if (!file.isEmpty())
            m_database.run("UPDATE games SET file = ? WHERE id = ?", {file, id});
    });
    return isNew;
}

std::pair<LoadedGame, LibraryRow> Library::copyOf(const Game& imported)
{
    return load(idOfImported(imported));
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
    return select(
        QString("WHERE rules = ? AND NOT practice AND pieces >= ? AND %1 ORDER BY id DESC LIMIT ?")
            .arg(isOwnGame),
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

void Library::backUpIfDue()
{
    constexpr int secondsBetween = 60 * 60;
    const QFileInfo backup(backupPathOf(m_database.path()));
    if (!backup.exists() ||
        std::abs(backup.lastModified().secsTo(QDateTime::currentDateTime())) > secondsBetween)
        m_database.copyTo(backup.filePath());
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

void Library::storeDraft(LibraryRow& row, const Scene& scene, bool isOpen, const Fumen& pages,
                         std::size_t page)
{
    LibraryRow stored = row;
    m_database.inTransaction([&] {
        const bool reusable =
            m_database
                .run("SELECT 1 FROM drafts WHERE id = ? AND revision = ?", {row.id, row.revision})
                .next();
        stored.id = m_database
                        .run("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                             {reusable ? row.id : QVariant(), ++stored.revision, row.started,
                              playerOf(isOpen), writePosition(scene),
                              pages.empty() ? QVariant() : writeFumen(pages), qulonglong{page},
                              detailsOf(pages)})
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
        "SELECT id, revision, started, position, fumen, page, details FROM drafts " + clauses,
        values);
    while (query.next()) {
        const LibraryRow row{query.value(0).toLongLong(), query.value(1).toLongLong(),
                             query.value(2).toLongLong()};
        at(QObject::tr("%1: position %2").arg(m_database.path()).arg(row.id), [&] {
            StoredDraft& draft = drafts.emplace_back(
                StoredDraft{row, readStoredPosition(query.value(3).toByteArray())});
            if (const QByteArray fumen = query.value(4).toByteArray(); !fumen.isEmpty())
                takePages(draft, fumen, query.value(5), query.value(6).toByteArray());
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
