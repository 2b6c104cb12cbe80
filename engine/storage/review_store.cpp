#include "storage/review_store.h"

#include "formats/gzip.h"
#include "storage/review_text.h"

namespace sf {
std::optional<Review> ReviewStore::find(const QString& digest)
{
    QSqlQuery query = m_database.run("SELECT verdicts FROM reviews WHERE digest = ?", {digest});
    try {
        bool isWhole = true;
        return query.next()
                   ? std::optional(readReview(unpacked(query.value(0).toByteArray(), isWhole)))
                   : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ReviewStore::store(const QString& digest, const Review& review)
{
    const auto ifJudged = [&](const QVariant& value) {
        return review.verdicts.empty() ? QVariant() : value;
    };
    const auto errors =
        static_cast<int>(std::ranges::count_if(review.verdicts, &Verdict::isExecution));
    m_database.inTransaction([&] {
        m_database.run("DELETE FROM reviews WHERE digest = ?", {digest});
        m_database.run(
            "INSERT INTO reviews VALUES (?, 0, ?, ?, ?)",
            {digest, ifJudged(review.accuracy), ifJudged(errors), gzipped(writeReview(review))});
    });
}

ReviewStore::Backlog ReviewStore::backlog()
{
    QSqlQuery query = m_database.run(
        "SELECT COUNT(*), id, MAX(started) FROM games LEFT JOIN reviews USING (digest) WHERE "
        "digest != '' AND IFNULL(studied, 0) < ? AND doubtful IS NOT 1 AND "
        "(ending != 'unfinished' OR fingerprint IS NOT NULL) AND NOT aborted AND placements <= ?",
        {coachVersion, mostPieces});
    return query.next() ? Backlog{query.value(0).toInt(), query.value(1).toLongLong()} : Backlog();
}

void ReviewStore::markStudied(const QString& digest)
{
    m_database.run("UPDATE reviews SET studied = ? WHERE digest = ?", {coachVersion, digest});
}
} // namespace sf
