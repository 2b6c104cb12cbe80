#include "storage/library.h"

#include "formats/console/facts.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/files.h"
#include "storage/summary_columns.h"

#include <QFileInfo>

namespace sf {
QString Library::defaultPath()
{
    return dataFolder() + "/library.sqlite";
}

Library::Library(QString path) : m_database(std::move(path)), m_openRows(m_database)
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
    const bool reusable = exists("revision = ? AND counts <= ? AND (fingerprint IS NULL OR ?)",
                                 {row.revision, summary.isResult(), summary.observed});
    if (!reusable)
        release(row);
    if (summary.observed)
        return putObserved(row, reusable ? row.id : 0, std::move(game), {}, inPlay);
    return put(row, reusable ? *entryOf(row.id) : LibraryEntry(), game, inPlay);
}

LibraryRow Library::put(LibraryRow row, const LibraryEntry& before, const Game& game, bool inPlay)
{
    const Summary summary = summaryOf(game);
    const QString digest = digestOf(game.timeline());
    const QVariantList values =
        QVariantList{before.id != 0 ? before.id : QVariant(),
                     ++row.revision,
                     row.started,
                     summary.isResult(),
                     m_openRows.markFor(inPlay),
                     summary.observed ? fingerprintOf(*game.timeline().past()) : QVariant(),
                     digest,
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
    if ((summary.observed || (summary.finished() && !summary.practice)) && !studies().has(digest))
        studies().store(digest, studyOf(game.timeline()));
    return row;
}

std::optional<LibraryEntry> Library::entryOf(qint64 id)
{
    return selectFirst("WHERE id = ?", {id});
}

void Library::release(const LibraryRow& row)
{
    m_openRows.release("games", row.id);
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
        QString(
            "WHERE rules = ? AND (NOT practice OR fingerprint IS NOT NULL) AND pieces >= ? AND %1 "
            "ORDER BY started DESC, id DESC LIMIT ?")
            .arg(isOwnGame),
        {rules, fewestPieces, most});
}

std::optional<LibraryEntry> Library::lastOwnGame(int fewestPlacements)
{
    return selectFirst(
        QString("WHERE placements >= ? AND aborted IS NOT 1 AND %1 ORDER BY started DESC, id DESC")
            .arg(isOwnGame),
        {fewestPlacements});
}

std::vector<LibraryEntry> Library::roundsBeside(const Game& round)
{
    return select("WHERE match_key = ? AND IFNULL(source, '') = IFNULL(?, '') ORDER BY id",
                  {matchOf(round), sourceOf(round)});
}

std::optional<FightFigures> Library::recentForm()
{
    std::optional<FightFigures> sum;
    for (const LibraryEntry& round : select(
             QString("WHERE attack IS NOT NULL AND placements >= 20 AND NOT aborted AND (NOT "
                     "practice OR fingerprint IS NOT NULL) AND %1 ORDER BY started DESC LIMIT 20")
                 .arg(isOwnGame)))
        sum = sum.value_or(FightFigures()) += *round.summary.fight;
    return sum;
}

OtherGames Library::gamesLike(const Game& game)
{
    constexpr int latest = 20;
    const Summary summary = summaryOf(game);
    const QString digest = digestOf(game.timeline());
    OtherGames others;
    if (selectFirst(QString("WHERE digest = ? AND NOT %1").arg(isOwnGame), {digest}))
        return others;
    const QString alike = QString("WHERE mode = ? AND digest != ? AND %1 AND doubtful IS NOT 1 AND "
                                  "(fingerprint IS NOT NULL OR NOT practice) ")
                              .arg(isOwnGame);
    const auto find = [&](const QString& clauses, int most) {
        return select(alike + clauses + " LIMIT ?", {summary.mode, digest, most});
    };
    if (!summary.timed) {
        for (const LibraryEntry& entry :
             find("AND accuracy IS NOT NULL ORDER BY started DESC", latest))
            if (auto review = reviews().find(digestOfGame(entry.id));
                review && review->version == coachVersion)
                others.reviews.push_back(std::move(*review));
        return others;
    }
    for (const LibraryEntry& best : find("AND ending = 'won' ORDER BY seconds", 1))
        others.bestRun = load(best.id).first.game.timeline();
    std::vector<LibraryEntry> runs = find("AND ending = 'won' ORDER BY started DESC", latest);
    std::ranges::sort(runs, {}, [](const LibraryEntry& run) { return run.summary.seconds; });
    if (runs.size() >= 3)
        others.usualRun = load(runs[runs.size() / 2].id).first.game.timeline();
    return others;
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
            const QString digest = digestOfGame(id);
            deleteRow(id);
            forgetIfUnused(digest);
        }
        m_database.run("DELETE FROM placement_keys WHERE id NOT IN (SELECT id FROM games)");
    });
}

void Library::deleteRow(qint64 id)
{
    m_database.run("DELETE FROM games WHERE id = ?", {id});
    m_database.run("DELETE FROM recordings WHERE id = ?", {id});
}

void Library::forgetIfUnused(const QString& digest, const QString& heir)
{
    if (digest.isEmpty() || m_database.run("SELECT 1 FROM games WHERE digest = ?", {digest}).next())
        return;
    if (!heir.isEmpty())
        m_database.run("UPDATE puzzles SET digest = ? WHERE digest = ? AND begun IS NOT NULL",
                       {heir, digest});
    for (const QString table : {"reviews", "puzzles", "studies", "occasions"})
        m_database.run("DELETE FROM " + table + " WHERE digest = ?", {digest});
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
            if (isConsoleGame(loaded.game)) {
                correctOldReading(entry, row, loaded.game);
                continue;
            }
            const QVariantList values = valuesOf(summaryOf(loaded.game));
            m_database.run(
                QString("UPDATE games SET (%1, digest) = (%2?) WHERE id = ? AND revision = ?")
                    .arg(summaryColumns, QString("?, ").repeated(values.size())),
                values + QVariantList{digestOf(loaded.game.timeline()), row.id, row.revision});
        } catch (const UnreadableGame&) {
            passOver(entry.id);
        }
    for (const qint64 id : studies().missing())
        try {
            studies().store(digestOfGame(id), studyOf(load(id).first.game.timeline()));
        } catch (const UnreadableGame&) {
            passOver(id);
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
    return selectFirst(
        "WHERE counts AND typed_seed IS NOT 1 AND mode = ? AND id != ? AND IFNULL(start_level = ?, "
        "1) ORDER BY CASE WHEN timed THEN seconds ELSE -score END",
        {mode, except, startLevel ? QVariant(*startLevel) : QVariant()});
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
    m_openRows.takeAbandoned("games", [&](const QString& player) {
        for (const LibraryEntry& entry : select("WHERE player = ?", {player}))
            if (!newest || entry.started > newest->started)
                newest = entry;
    });
    return newest;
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

std::optional<LibraryEntry> Library::selectFirst(const QString& clauses, const QVariantList& values)
{
    const std::vector<LibraryEntry> found = select(clauses + " LIMIT 1", values);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace sf
