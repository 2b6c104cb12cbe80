#include "formats/console/demonstration.h"
#include "formats/console/facts.h"
#include "formats/console/same_game.h"
#include "formats/recording/observation_json.h"
#include "formats/text.h"
#include "storage/library.h"

// How the library keeps one row for each game that was played elsewhere.
namespace sf {
namespace {
const Observation& observationOf(const Game& game)
{
    return *game.timeline().past();
}

/// Whether a video that shows one reading shows the other at the same times.
bool fitsSameFile(const Venue& one, const Venue& other)
{
    constexpr int slack = 200; // In milliseconds.
    return one.videoTrack == other.videoTrack &&
           one.videoStart.has_value() == other.videoStart.has_value() &&
           std::abs(one.videoStart.value_or(0) - other.videoStart.value_or(0)) < slack;
}

QString listOf(std::span<const std::int64_t> numbers, const QString& form)
{
    QStringList items;
    for (const std::int64_t number : numbers)
        items << form.arg(number);
    return items.join(u',');
}

/// Any run of placements that two readings must share has one of these in it. The first few are
/// left out, because many games begin alike.
void indexPlacements(Database& database, qint64 id, const Observation& reading)
{
    const std::vector<std::int64_t> all = console::placementKeysOf(reading);
    std::vector<std::int64_t> some;
    for (std::size_t count = console::leastSharedPlacements; count <= all.size();
         count += console::leastSharedPlacements)
        some.push_back(all[count - 1]);
    if (!some.empty())
        database.run("INSERT OR IGNORE INTO placement_keys VALUES " +
                     listOf(some, "(%1," + QString::number(id) + ')'));
}
} // namespace

QString nameOfSide(int side)
{
    return QObject::tr("Screen %1 from the left").arg(side);
}

bool Library::import(const Game& game, const QString& file)
{
    const Venue& venue = observationOf(game).venue();
    const LibraryRow row{.started =
                             venue.date > 0 ? venue.date : QDateTime::currentMSecsSinceEpoch()};
    const auto lacksDetails = [&](qint64 id) {
        const Observation& given = observationOf(game);
        const Game stored = load(id).first.game;
        return observationOf(stored).venue().milliseconds < venue.milliseconds ||
               stored.setup().modern.earlier.frames < given.setup().modern.earlier.frames;
    };
    bool isNew = false;
    m_database.inTransaction([&] {
        const qint64 id = idOfImported(game);
        isNew = id == 0;
        const bool isSameReading = m_database
                                       .run("SELECT 1 FROM games WHERE fingerprint = ?",
                                            {fingerprintOf(observationOf(game))})
                                       .next();
        // A file of key presses shows more than earlier releases stored of it. They kept no path.
        if (isNew || (isConsoleGame(game) && !isSameReading) ||
            (game.timeline().lastState().modern.keysSeen &&
             (entryOf(id)->file.isEmpty() || lacksDetails(id))))
            putObserved(row, 0, game, file, false);
        else if (!file.isEmpty())
            m_database.run("UPDATE games SET file = ? WHERE id = ?", {file, id});
    });
    return isNew;
}

qint64 Library::idOfImported(const Game& game)
{
    return readingsOf(game).value(0);
}

std::pair<LoadedGame, LibraryRow> Library::copyOf(const Game& imported)
{
    return load(idOfImported(imported));
}

QList<qint64> Library::readingsOf(const Game& game)
{
    const Observation& past = observationOf(game);
    const auto idsFrom = [&](const QString& statement, const QVariantList& values) {
        QList<qint64> ids;
        for (QSqlQuery query = m_database.run(statement, values); query.next();)
            ids << query.value(0).toLongLong();
        return ids;
    };
    QList<qint64> ids =
        idsFrom("SELECT id FROM games WHERE fingerprint = ?", {fingerprintOf(past)});
    if (traitsOf(past.setup()).hasRegion)
        for (const qint64 id : idsFrom(QString("SELECT DISTINCT id FROM placement_keys JOIN games "
                                               "USING (id) WHERE key IN (%1)")
                                           .arg(listOf(console::placementKeysOf(past), "%1")),
                                       {})) {
            QStringList unreadable; // Such a row stays as a game of its own.
            tolerate(unreadable, [&] {
                if (!ids.contains(id) &&
                    console::areOneGame(past, observationOf(load(id).first.game)))
                    ids << id;
            });
        }
    std::ranges::sort(ids);
    if (!ids.isEmpty())
        return ids;
    // Release 0.1.0 read some games a little differently, so their fingerprints do not match.
    return idsFrom(
        "SELECT id FROM games WHERE id IN old_imports AND (source, last_frame) = (?, ?) AND "
        "(source = 'NestrisChamps' AND score > 0 AND score = ? OR "
        "source LIKE 'TETR.IO%' AND (started, placements) = (?, ?)) LIMIT 1",
        {sourceOf(game), past.last(), qint64{past.lastState().score}, qint64{past.venue().date},
         past.lastState().tally.locks});
}

LibraryRow Library::putObserved(LibraryRow row, qint64 own, Game game, QString file, bool inPlay)
{
    const Venue venue = observationOf(game).venue();
    const std::pair given(game.timeline().past(), game.current().bookmarks);
    QList<qint64> ids = readingsOf(game);
    if (own != 0 && !ids.contains(own))
        ids.insert(std::ranges::lower_bound(ids, own), own);
    LibraryEntry kept{.player = venue.side > 0 ? nameOfSide(venue.side) : toQt(venue.player)};
    QStringList digests;
    for (const qint64 id : ids) {
        const LibraryEntry entry = *entryOf(id);
        const auto [stored, storedRow] = load(id);
        const Observation& reading = observationOf(stored.game);
        const bool isPart = game.timeline().lastState().tally.locks < entry.summary.placements;
        const bool isOtherReading = isConsoleGame(game) && (id != own || isPart) &&
                                    fingerprintOf(reading) != fingerprintOf(observationOf(game)) &&
                                    console::areOneGame(reading, observationOf(game));
        const Venue before = observationOf(game).venue();
        if (isOtherReading)
            game = console::combined(stored.game, game);
        else if (id != own)
            game.addNotesOf(stored.game);
        if (isPart || !fitsSameFile(before, observationOf(game).venue()) ||
            (file.isEmpty() && fitsSameFile(reading.venue(), observationOf(game).venue())))
            file = entry.file;
        digests << digestOf(stored.game.timeline());
        if (id == ids.first()) {
            // A live game may have been stored before the second player came into view.
            const bool gainsSide =
                venue.side > 0 && reading.venue().side == 0 && entry.player.isEmpty();
            kept = entry;
            kept.player = gainsSide ? nameOfSide(venue.side) : entry.player;
            row = {id, storedRow.revision, storedRow.started, id == own && row.isSecondTry};
        } else {
            deleteRow(id);
        }
    }
    kept.file = file;
    row = put(row, kept, game, inPlay);
    if (isConsoleGame(game))
        indexPlacements(m_database, row.id, observationOf(game));
    for (const QString& digest : digests)
        forgetIfUnused(digest, digestOfGame(row.id));
    // A copy that lacks some of what is stored must never simply replace the row.
    if (given != std::pair(game.timeline().past(), game.current().bookmarks))
        row.revision = 0;
    return row;
}

void Library::correctOldReading(const LibraryEntry& entry, const LibraryRow& row, const Game& game)
{
    m_database.inTransaction([&] {
        if (!m_database
                 .run("SELECT 1 FROM games WHERE (id, revision) = (?, ?)", {row.id, row.revision})
                 .next())
            return; // Another program has changed it in the meantime.
        const qint64 id = putObserved(row, row.id, reconsidered(game), entry.file, false).id;
        const auto name = [&](qint64 of, const QString& player) {
            m_database.run(
                "UPDATE games SET played_by = ? WHERE id = ? AND IFNULL(played_by, '') = ''",
                {player, of});
        };
        if (console::isDemonstration(observationOf(game)))
            return name(id, QObject::tr("The cartridge's demonstration"));
        // Two whole games that one video shows at the same time have different players. The left
        // one was stored first. The parts into which a shaking screen was torn are full of gaps.
        constexpr int placementsForEachGap = 10;
        if (entry.summary.source != "Video" ||
            placementsForEachGap * (observationOf(game).gaps() - 1) > entry.summary.placements)
            return;
        for (const LibraryEntry& other :
             select("WHERE source = 'Video' AND id > ? AND digest IS NOT NULL AND IFNULL(file, '') "
                    "= IFNULL(?, '') AND "
                    "MIN(started + 1000 * seconds, ?) - MAX(started, ?) > 5000",
                    {id, entry.file, entry.started + qRound64(1000 * entry.summary.seconds),
                     entry.started})) {
            name(id, nameOfSide(1));
            name(other.id, nameOfSide(2));
        }
    });
}
} // namespace sf
