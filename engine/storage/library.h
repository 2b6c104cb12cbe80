#pragma once

#include "core/error.h"
#include "formats/loaded_game.h"
#include "formats/summary.h"

#include <QDateTime>
#include <QLockFile>
#include <QSqlDatabase>

namespace sf {
struct LibraryEntry {
    qint64 id = 0;
    qint64 started = 0; ///< Milliseconds since 1970.
    Summary summary;
};

/// Which row a game is kept in, and how that row stood when it was last seen.
struct LibraryRow {
    qint64 id = 0;
    qint64 revision = 0;
    qint64 started = 0;
};

class DamagedLibrary : public Error {
public:
    using Error::Error;
};

/// Every game played, in one SQLite file that several running programs may share. An object is for
/// one thread. Every function throws `Error`, with the file's name in it.
class Library {
public:
    static constexpr int schemaVersion = 1;
    static QString defaultPath();

    /// Creates the file if there is none.
    explicit Library(QString path);

    /// Stores a game, and updates `row`. It gets a new row if it has none, if its row has been
    /// changed by someone else, or if it would knock its earlier self off the high scores.
    /// A game stored as `inPlay` is offered back if this program dies.
    void store(LibraryRow& row, const Game& game, bool inPlay);
    /// Says that a game stored as `inPlay` has been put away.
    void release(const LibraryRow& row);
    /// Newest first.
    std::vector<LibraryEntry> entries();
    std::pair<LoadedGame, LibraryRow> load(qint64 id);
    void remove(const QList<qint64>& ids);
    /// The best game of a mode on the high scores, apart from the one in row `except`.
    std::optional<Summary> bestOf(const QString& mode, qint64 except);
    /// The newest game that a program which died was playing. Each is reported once.
    std::optional<LibraryEntry> takeInterrupted();

private:
    /// Owns a named Qt connection.
    class Connection {
    public:
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QSqlDatabase database() const { return QSqlDatabase::database(m_name, false); }

        const QString& name() const { return m_name; }

    private:
        QString m_name;
    };

    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    void check(const QSqlError& error) const;
    template <typename Work>
    void inTransaction(Work work);
    std::vector<LibraryEntry> select(const QString& clauses, const QVariantList& values = {});
    QString lockPathOf(const QString& player) const;

    QString m_path;
    Connection m_connection;
    QLockFile m_alive; ///< Tells other programs that the games in play here are not orphans.
};
} // namespace sf
