#pragma once

#include "core/progress.h"
#include "formats/loaded_game.h"

#include <functional>
#include <optional>
#include <span>

namespace sf {
/// A file that is being opened. It is read whole only if somebody asks for all its bytes, so a
/// source can stream a large one from its path.
class InputFile {
public:
    /// Bytes that are in memory already. `date` is in milliseconds since 1970, or 0.
    InputFile(const QByteArray& bytes, qint64 date = 0);
    InputFile(QString path, QByteArray start, std::function<QByteArray()> readWhole, qint64 date);

    static constexpr int startLength = 4096;

    /// Empty for bytes that came from no file.
    const QString& path() const { return m_path; }

    const QByteArray& start() const { return m_start; }

    /// Stands in for when a game was played, if its format does not say.
    qint64 date() const;
    // These read the whole file, and throw `Error` if they cannot.
    const QByteArray& storedBytes() const;
    /// Unpacked, if the file is gzipped.
    const QByteArray& bytes() const;
    /// As `bytes`, without a byte order mark. Unlike those, it is never just a damaged file's
    /// start.
    QByteArray text() const;
    /// False for a gzip file that is damaged or cut off.
    bool isWhole() const;

    /// A source that takes long shows the board that it is reading, from any thread.
    std::function<void(const Memory&)> showBoard = [](const Memory& /*board*/) {};

private:
    QString m_path;
    QByteArray m_start;
    std::function<QByteArray()> m_readWhole;
    qint64 m_date;
    mutable std::optional<QByteArray> m_stored;
    mutable std::optional<QByteArray> m_unpacked;
    mutable bool m_isWhole = true;
};

/// One of the games in an imported file. It is worked out only when it is loaded.
struct ListedGame {
    int round = 0; ///< From 1; 0 outside a match.
    QString player;
    QString outcome; ///< A few words that tell it from the others.
    double seconds = 0;
    std::function<LoadedGame()> load; ///< Throws `Error`.
    /// The reading of the file broke off, so this game may lack its end, and later ones are
    /// missing.
    bool isCutShort = false;
};

/// A program or site whose games can be imported.
struct Source {
    const char* name;
    const char* endings; ///< Of its files' names, with spaces between them.
    bool (*recognises)(const InputFile&);
    /// Throws `Error`. Once it is cancelled, it gives the games that it has found so far.
    std::vector<ListedGame> (*list)(const InputFile&, const Progress&);
    /// Other files have the same endings, so a folder's import passes over those in silence.
    bool sharesEndings = false;
};

/// In the order in which they are asked to recognise a file.
std::span<const Source> allSources();
/// Such as "NestrisChamps or TETR.IO".
QString sourceNames();
/// Such as `*.ngf`, with the gzipped forms.
QStringList sourcePatterns();
/// Whether a file in a folder is worth importing.
bool mayHoldGames(const QString& name, const std::function<InputFile()>& open);
} // namespace sf
