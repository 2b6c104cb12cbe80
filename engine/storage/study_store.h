#pragma once

#include "insights/record.h"
#include "storage/database.h"

namespace sf {
/// The SQL condition that a row of `games` was played in earnest: elsewhere, or here without help.
inline constexpr const char* isEarnestGame =
    "(NOT aborted AND doubtful IS NOT 1 AND (fingerprint IS NOT NULL OR (NOT practice AND ending "
    "!= 'unfinished')))";

/// The studies of the library's games, each under the digest of its line of play, and what the user
/// has practised. A study can be made again, so one that cannot be read is passed over.
class StudyStore {
public:
    explicit StudyStore(Database& database) : m_database(database) {}

    bool has(const QString& digest);
    void store(const QString& digest, const Study& study);
    /// The games that should have a study and have none, newest first.
    QList<qint64> missing();

    /// The user's real games from that time on, by mode. The mode played last comes first.
    std::vector<Career> careers(qint64 since = 0);
    /// Adds the moments of the latest games and of those before each practice began, and that
    /// practice.
    Career withOccasions(Career career);
    void notePractice(const QString& mode, const QString& habit, qint64 time);

private:
    std::vector<Occasion> occasionsOf(qint64 game);

    Database& m_database;
};
} // namespace sf
