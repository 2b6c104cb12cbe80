#pragma once

#include "storage/library.h"

#include <QDeadlineTimer>

#include <map>
#include <mutex>
#include <set>

namespace sf {
/// Does some work on the library, waits for it, and throws what it throws.
using LibraryAccess = std::function<void(const std::function<void(Library&)>&)>;

/// A game that was played elsewhere, on its way into the library.
struct Arrival {
    /// A row that holds the start of the game. The digest shows that it still does.
    struct Part {
        qint64 id = 0;
        QString digest;
    };

    Game game;
    QString file; ///< That it was read from.
    /// Empty for the user. A game that is stored already takes it only in place of a side's name.
    std::optional<QString> player;
    Part replaces;
    bool isGrowing = false; ///< More of it will follow.
};

/// Takes imported games into the library, and loses none. A game that the library cannot take waits
/// in a file, or in memory if that cannot be written either. Any thread may call any function.
class Intake {
public:
    struct Receipt {
        qint64 id = 0;      ///< Of its row, or 0 if it is waiting.
        bool isNew = true;  ///< False if the library had it already.
        bool isSafe = true; ///< False if it is only in memory.
        QString waitingAs;
        Arrival::Part ownRow; ///< What a later part of the game may replace.
    };

    /// `tell` hears a sentence for the user about the waiting games whenever that changes, and an
    /// empty one when none is left.
    explicit Intake(LibraryAccess access, std::function<void(const QString&)> tell = {});

    static QString folder();
    /// Whether this or any other program has left games in the folder.
    static bool hasFiles();

    /// `earlier` is the receipt for a shorter part of the same game, which this one replaces.
    Receipt store(Arrival arrival, const std::optional<Receipt>& earlier = {});
    /// Stores the waiting games, until the library fails again. Gives the rows of those stored.
    QList<qint64> retry(const std::function<bool()>& isCancelled = [] { return false; });
    /// What `tell` last heard.
    QString trouble() const;
    std::vector<Game> gamesOnlyInMemory() const;

private:
    std::optional<Receipt> offer(const Arrival& arrival);
    Receipt keep(const Arrival& arrival);
    std::optional<Arrival> waitingGame(const QString& name);
    void forget(const QString& name);
    void describeTrouble();

    LibraryAccess m_access;
    std::function<void(const QString&)> m_tell;
    mutable std::mutex m_mutex;
    std::set<QString> m_waiting;
    std::set<QString> m_growing; ///< These wait for their next part, and not for `retry`.
    std::map<QString, Arrival> m_inMemory;
    QStringList m_damaged;
    QDeadlineTimer m_pause; ///< Each try at a locked library takes a second.
    QString m_libraryProblem;
    QString m_fileProblem;
    QString m_trouble;
};
} // namespace sf
