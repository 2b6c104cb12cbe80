#pragma once

#include "review/review.h"
#include "storage/database.h"

namespace sf {
/// The library's reviews. Each is kept under the `digestOf` its line of play, so it serves every
/// copy of a game, and no game that has changed since.
class ReviewStore {
public:
    /// Longer games are reviewed only when the player asks, since play would keep interrupting it.
    static constexpr int mostPieces = 5000;

    explicit ReviewStore(Database& database) : m_database(database) {}

    /// Nothing if there is none, or it cannot be read: it can be made again.
    std::optional<Review> find(const QString& digest);

    void store(const QString& digest, const Review& review);

    /// The finished and imported games that this coach has yet to review and search for puzzles.
    struct Backlog {
        int games = 0;
        qint64 newest = 0;
    };

    Backlog backlog();
    /// Takes a reviewed game out of the backlog.
    void markStudied(const QString& digest);

private:
    Database& m_database;
};
} // namespace sf
