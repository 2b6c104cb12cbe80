#pragma once

#include "core/error.h"
#include "storage/library_schema.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace sf {
class DamagedLibrary : public Error {
public:
    using Error::Error;
};

/// A connection to an SQLite file, for one thread. Every function throws `Error` with the file's
/// name in it, or `DamagedLibrary`.
class Database {
public:
    /// Creates the file if there is none.
    explicit Database(QString path);

    const QString& path() const { return m_path; }

    /// Differs for every connection, in every running program.
    const QString& name() const { return m_connection.name; }

    /// Runs the migrations that the file has not had yet, all or none, after copying it to
    /// `PATH.version-N`. A file from a newer release is refused, and left as it is.
    void migrate(std::span<const Migration> migrations);
    /// Replaces the file at `copy` whole, or not at all.
    void copyTo(const QString& copy);
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// Throws if reading the rows of a query stopped early.
    void requireWhole(const QSqlQuery& query) const;
    void inTransaction(const std::function<void()>& work);

private:
    /// Owns a named Qt connection.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    QSqlDatabase handle() const { return QSqlDatabase::database(name(), false); }

    int knownVersion(std::size_t newest);
    void check(const QSqlError& error) const;

    QString m_path;
    Connection m_connection;
};
} // namespace sf
