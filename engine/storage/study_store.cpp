#include "storage/study_store.h"

#include "storage/player_store.h"

#include <QDataStream>
#include <QIODevice>

#include <ranges>

namespace sf {
namespace {
/// Every number of a study, in the stored order.
void forEachFigure(auto& study, auto visit)
{
    const auto each = [&](auto&... figures) { (visit(figures), ...); };
    auto& classic = study.classic;
    auto& match = study.match;
    each(study.discipline, study.standing, study.isComplete, study.isSprint, study.pieces,
         study.presses, study.finesseFaults, study.perfectClears);
    each(classic.lines, classic.linePoints, classic.tetrises, classic.pieces, classic.droughts,
         classic.longestDrought, classic.ready, classic.iPieces, classic.readyForI, classic.digs,
         classic.linesDug, study.scoresInto[0], study.scoresInto[1]);
    for (auto& stint : study.stints)
        each(stint.lines, stint.linePoints);
    for (auto* fight : {&match.fight, &match.opener})
        each(fight->wins, fight->frames, fight->pieces, fight->attack, fight->garbageCleared,
             fight->longestChain);
    each(match.arrived, match.arrivedClean, match.cancelled, match.tPieces, match.tSpins,
         match.iPieces, match.tetrises);
}

QByteArray writeFigures(const Study& study)
{
    QByteArrayList numbers{QByteArray::number(study.ending ? static_cast<int>(*study.ending) : -1)};
    forEachFigure(study,
                  [&](auto figure) { numbers << QByteArray::number(static_cast<qint64>(figure)); });
    return numbers.join(' ');
}

std::optional<Study> readFigures(const QByteArray& text)
{
    const char* at = text.constData();
    const auto next = [&at] {
        char* end = nullptr;
        const qint64 number = std::strtoll(at, &end, 10);
        at = end;
        return number;
    };
    Study study;
    if (const qint64 ending = next(); ending >= 0 && ending < std::ssize(endingWords))
        study.ending = static_cast<Ending::Kind>(ending);
    forEachFigure(study,
                  [&]<typename Figure>(Figure& figure) { figure = static_cast<Figure>(next()); });
    return study.discipline <= Discipline::Score && study.pieces > 0 ? std::optional(study)
                                                                     : std::nullopt;
}

QByteArray writeOccasions(std::span<const Occasion> occasions)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const Occasion& occasion : occasions)
        out << occasion.number << occasion.frame << occasion.cost
            << quint64{occasion.facts.to_ullong()}
            << static_cast<quint8>(indexOf(occasion.piece.type))
            << static_cast<quint8>(occasion.piece.turn) << static_cast<qint8>(occasion.piece.x);
    return bytes;
}

std::vector<Occasion> readOccasions(const QByteArray& bytes)
{
    std::vector<Occasion> occasions;
    for (QDataStream in(bytes); !in.atEnd();) {
        Occasion& occasion = occasions.emplace_back();
        quint64 facts = 0;
        quint8 type = 0;
        quint8 turn = 0;
        qint8 x = 0;
        in >> occasion.number >> occasion.frame >> occasion.cost >> facts >> type >> turn >> x;
        occasion.facts = facts;
        // Only a race asks where the piece was, and that is played with these shapes.
        occasion.piece =
            Piece::at(tetrominoes[type % tetrominoCount], ShapeSet::Srs, turn % 4, {x, 0});
    }
    return occasions;
}
} // namespace

bool StudyStore::has(const QString& digest)
{
    return m_database
        .run("SELECT 1 FROM studies WHERE digest = ? AND version = ?", {digest, coachVersion})
        .next();
}

void StudyStore::store(const QString& digest, const Study& study)
{
    m_database.run("REPLACE INTO occasions VALUES (?, ?)",
                   {digest, writeOccasions(study.occasions)});
    m_database.run("REPLACE INTO studies VALUES (?, ?, ?)",
                   {digest, coachVersion, writeFigures(study)});
}

QList<qint64> StudyStore::missing()
{
    QList<qint64> ids;
    for (QSqlQuery query =
             m_database.run(QString("SELECT id FROM games LEFT JOIN studies USING (digest) WHERE "
                                    "digest != '' AND version IS NOT ? AND %1 ORDER BY id DESC")
                                .arg(isEarnestGame),
                            {coachVersion});
         query.next();)
        ids << query.value(0).toLongLong();
    return ids;
}

std::vector<Career> StudyStore::careers(qint64 since)
{
    std::vector<Career> careers;
    QSqlQuery query =
        m_database.run(QString("SELECT mode, figures, id, started, start_level, level, score, "
                               "seconds, rules FROM games JOIN studies USING (digest) "
                               "WHERE version = ? AND started >= ? AND %1 AND %2")
                           .arg(isOwnGame, isEarnestGame),
                       {coachVersion, since});
    while (query.next()) {
        const std::optional<Study> study = readFigures(query.value(1).toByteArray());
        if (!study || study->standing == Study::Standing::LeftOut)
            continue;
        const QString mode = query.value(0).toString();
        auto career = std::ranges::find(careers, mode, &Career::mode);
        if (career == careers.end())
            career = careers.insert(career, {query.value(8).toString(), mode});
        career->games.push_back({query.value(2).toLongLong(), query.value(3).toLongLong(),
                                 query.value(4).toInt(), query.value(5).toInt(),
                                 query.value(6).toLongLong(), query.value(7).toDouble(), *study});
    }
    m_database.requireWhole(query);
    const auto order = [](const GameRecord& game) { return std::pair(game.started, game.id); };
    for (Career& career : careers)
        std::ranges::sort(career.games, {}, order);
    std::ranges::sort(careers, std::greater(),
                      [&](const Career& career) { return order(career.games.back()); });
    return careers;
}

std::vector<Occasion> StudyStore::occasionsOf(qint64 game)
{
    QSqlQuery query = m_database.run(
        "SELECT facts FROM occasions JOIN games USING (digest) WHERE id = ?", {game});
    return query.next() ? readOccasions(query.value(0).toByteArray()) : std::vector<Occasion>();
}

Career StudyStore::withOccasions(Career career)
{
    constexpr int mostPractised = 5;
    constexpr int gamesBefore = 20;
    const auto load = [&](qint64 before, int most) {
        for (GameRecord& game : std::views::reverse(career.games))
            if (game.study.isComplete && game.started < before && most-- > 0 &&
                game.study.occasions.empty())
                game.study.occasions = occasionsOf(game.id);
    };
    load(std::numeric_limits<qint64>::max(), Career::latest);
    for (QSqlQuery query = m_database.run("SELECT habit, begun, latest FROM practice WHERE mode = "
                                          "? ORDER BY latest DESC LIMIT ?",
                                          {career.mode, mostPractised});
         query.next();)
        career.practised.push_back(
            {query.value(0).toString(), query.value(1).toLongLong(), query.value(2).toLongLong()});
    for (const Practised& practised : career.practised)
        load(practised.first, gamesBefore);
    return career;
}

void StudyStore::notePractice(const QString& mode, const QString& habit, qint64 time)
{
    m_database.run("INSERT INTO practice (mode, habit, begun, latest) VALUES (?, ?, ?, ?) ON "
                   "CONFLICT (mode, habit) DO UPDATE SET latest = excluded.latest",
                   {mode, habit, time, time});
}
} // namespace sf
