#include "storage/puzzle_store.h"

#include "formats/text.h"
#include "storage/player_store.h"
#include "storage/review_text.h"

#include <QDateTime>

namespace sf {
namespace {
QString ownDigests()
{
    return QString("(SELECT digest FROM games WHERE doubtful IS NOT 1 AND %1)").arg(isOwnGame);
}
} // namespace

int PuzzleStore::usualTopLevel(const QString& digest)
{
    std::vector<int> levels;
    for (QSqlQuery query = m_database.run(
             QString("SELECT level FROM games WHERE NOT aborted AND %1 AND mode IN (SELECT mode "
                     "FROM games WHERE digest = ?) ORDER BY started DESC LIMIT 40")
                 .arg(isOwnGame),
             {digest});
         query.next();)
        levels.push_back(query.value(0).toInt());
    std::ranges::sort(levels, std::greater());
    return levels.empty() ? std::numeric_limits<int>::max() : levels[levels.size() / 4];
}

QString PuzzleStore::nameOfGame(const QString& digest)
{
    QSqlQuery query = m_database.run("SELECT started, score FROM games WHERE digest = ?", {digest});
    return query.next() ? QObject::tr("your game of %1 (%L2 points)")
                              .arg(QDateTime::fromMSecsSinceEpoch(query.value(0).toLongLong())
                                       .toString("d MMM yyyy"))
                              .arg(query.value(1).toLongLong())
                        : QObject::tr("your game");
}

void PuzzleStore::dismiss(const QString& name)
{
    m_database.run("INSERT OR IGNORE INTO puzzles (name) VALUES (?)", {name});
    m_database.run("UPDATE puzzles SET fair = 0, kind = NULL, run = ?, due = 1, begun = "
                   "IFNULL(begun, 0) WHERE name = ?",
                   {Schedule::learntRun, name});
}

Scene sceneOf(const MistakePuzzle& mistake, const QString& game)
{
    return {.setup = mistake.setup,
            .position = mistake.position,
            .title =
                QObject::tr("Piece %1 of %2").arg(QString::number(mistake.verdict.number), game),
            .puzzle = mistake.puzzle};
}

void PuzzleStore::add(const QString& digest, const Hand& hand, std::vector<MistakePuzzle> mistakes)
{
    std::erase_if(mistakes, [top = usualTopLevel(digest)](const MistakePuzzle& mistake) {
        return mistake.position.level > top;
    });
    const QString game = nameOfGame(digest);
    // A wrong choice teaches more than a slip of the hand, where the player knew the answer.
    std::ranges::sort(mistakes, {}, [](const MistakePuzzle& mistake) {
        return std::tuple(!mistake.isFair, mistake.verdict.isExecution(), -mistake.verdict.loss);
    });
    m_database.inTransaction([&] {
        m_database.run("DELETE FROM puzzles WHERE digest = ? AND begun IS NULL", {digest});
        for (const MistakePuzzle& mistake : mistakes) {
            if (!mistake.isFair || &mistake - mistakes.data() >= mostFromOneGame)
                break;
            const QString kind = keyOf(mistake.verdict);
            m_database.run("INSERT INTO puzzles (name, digest, kind, cost, fair, position, hand) "
                           "VALUES (?, ?, ?, ?, ?, ?, ?) "
                           "ON CONFLICT (name) DO UPDATE SET (kind, cost, position, hand) = "
                           "(excluded.kind, excluded.cost, excluded.position, excluded.hand) WHERE "
                           "kind IS NOT NULL",
                           {digest + ':' + QString::number(mistake.verdict.frame), digest, kind,
                            mistake.verdict.loss, true, writePosition(sceneOf(mistake, game)),
                            writeHand(hand)});
        }
    });
}

void PuzzleStore::record(const QString& name, Try result, QDate today)
{
    const qint64 day = today.toJulianDay();
    m_database.inTransaction([&] {
        const bool isShipped = name.startsWith(u':');
        if (isShipped)
            m_database.run("INSERT OR IGNORE INTO puzzles (name) VALUES (?)", {name});
        for (const StoredPuzzle& before : selectPuzzles("WHERE name = ?", {name})) {
            Schedule after = result == Try::Missed         ? before.schedule.missedOn(day)
                             : result == Try::SolvedAtOnce ? before.schedule.solvedOn(day)
                                                           : before.schedule;
            // A shipped puzzle is nothing to learn for a player who has never got it wrong.
            if (isShipped && before.schedule.isNew() && result == Try::SolvedAtOnce)
                after.run = Schedule::learntRun;
            m_database.run(
                "UPDATE puzzles SET run = ?, due = ?, begun = IFNULL(begun, ?), solved = ? WHERE "
                "name = ?",
                {after.run, qint64{after.due}, day, before.solved || result != Try::Missed, name});
        }
    });
}

std::vector<StoredPuzzle> PuzzleStore::due(QDate today, int most)
{
    return selectPuzzles(
        QString("WHERE due BETWEEN 1 AND ? AND run < ? AND fair IS NOT 0 AND NOT EXISTS (SELECT 1 "
                "FROM games WHERE digest = puzzles.digest AND NOT %1) ORDER BY due, id LIMIT ?")
            .arg(isOwnGame),
        {today.toJulianDay(), Schedule::learntRun, most});
}

std::vector<StoredPuzzle> PuzzleStore::untried(int most)
{
    return selectPuzzles(
        QString("WHERE fair AND due = 0 AND digest IN %1 ORDER BY (SELECT MAX(started) FROM games "
                "WHERE digest = puzzles.digest) DESC, id LIMIT ?")
            .arg(ownDigests()),
        {most});
}

int PuzzleStore::begunOn(QDate day)
{
    QSqlQuery query = m_database.run(
        "SELECT COUNT(*) FROM puzzles WHERE begun = ? AND fair IS NOT 0", {day.toJulianDay()});
    return query.next() ? query.value(0).toInt() : 0;
}

std::vector<StoredPuzzle> PuzzleStore::shipped()
{
    return selectPuzzles("WHERE digest IS NULL");
}

std::vector<StoredPuzzle> PuzzleStore::own(int most)
{
    return selectPuzzles(
        QString("WHERE fair AND (due > 0 OR digest IN %1) ORDER BY id DESC LIMIT ?")
            .arg(ownDigests()),
        {most});
}

std::vector<StoredPuzzle> PuzzleStore::selectPuzzles(const QString& clauses,
                                                     const QVariantList& values)
{
    std::vector<StoredPuzzle> puzzles;
    QSqlQuery query = m_database.run("SELECT name, run, due, solved, position, hand, kind, (SELECT "
                                     "id FROM games WHERE digest = puzzles.digest) FROM puzzles " +
                                         clauses,
                                     values);
    // One that cannot be read is left out, so that it does not spoil a whole set.
    for (QStringList unreadable; query.next();)
        tolerate(unreadable, [&] {
            const QByteArray text = query.value(4).toByteArray();
            const QByteArray hand = query.value(5).toByteArray();
            puzzles.push_back(
                {query.value(0).toString(),
                 text.isEmpty() ? std::nullopt : std::optional(readStoredPosition(text)),
                 {std::clamp(query.value(1).toInt(), 0, Schedule::learntRun),
                  query.value(2).toLongLong()},
                 query.value(3).toBool(),
                 hand.isEmpty() ? std::nullopt : std::optional(readHand(hand)),
                 query.value(6).toString(),
                 query.value(7).toLongLong()});
        });
    m_database.requireWhole(query);
    return puzzles;
}
} // namespace sf
