#pragma once

#include "formats/any_file.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <stdexcept>

namespace sf {
struct LibraryEntry;
}

namespace sf::cli {
/// A wrong call, as opposed to bad input.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The parsed command line of one command.
class Call {
public:
    explicit Call(const QCommandLineParser& parser) : m_parser(parser) {}

    QString argument(int index) const { return m_parser.positionalArguments().at(index); }

    int argumentCount() const { return static_cast<int>(m_parser.positionalArguments().size()); }

    bool has(const QString& option) const { return m_parser.isSet(option); }

    QString text(const QString& option) const { return m_parser.value(option); }

    /// Throws `UsageError` outside the range.
    qint64 number(const QString& option, qint64 low, qint64 high, qint64 fallback) const;
    // Each opens the file that the first argument names. They print its warnings, and throw
    // `Error`.
    AnyFile file() const;
    /// The game that --game names, or else the first thing in the file.
    Content content(const AnyFile& file) const;

    Content content() const { return content(file()); }

    Game game() const;
    /// Throws `Error` if writing to `path` would destroy that file.
    void requireNotTheInput(const QString& path) const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QStringList arguments; ///< A last one that ends in "..." may be repeated.
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Call&);
};

/// Those that choose a file's game, and say how to read it.
QList<QCommandLineOption> gameOptions();
/// Writes a file that the user has named. Its `Error` has the name in it.
void writeOutput(const QString& path, const QByteArray& bytes);
void printJson(const QJsonObject& object);
/// As a line of the `library` command.
void printEntry(const LibraryEntry& entry);
void printError(const QString& message);
void printWarnings(const QString& place, const QStringList& warnings);
/// Shows how far long work has come, if standard error is a terminal. It is a `Progress` that never
/// cancels.
bool showProgress(int done, int total);

Command traceCommand();
Command infoCommand();
Command convertCommand();
Command findCommand();
Command libraryCommand();
Command insightsCommand();
Command importCommand();
Command fumenCommand();
Command perftCommand();
Command solveCommand();
Command pathsCommand();
Command coverCommand();
Command hintCommand();
Command reviewCommand();
Command reportCommand();
Command puzzlesCommand();
Command selfPlayCommand();
Command matchCommand();
Command tbpCommand();
Command watchCommand();
} // namespace sf::cli
