#pragma once

#include "formats/any_file.h"
#include "storage/intake.h"

namespace sf {
/// Reads the start of a file, and leaves the rest until it is needed. Throws `Error`.
InputFile inputFileAt(const QString& path);
/// The files that were named, and those in the folders named whose ending is some source's.
QStringList importableFiles(const QStringList& paths, const Progress& progress = unwatched);

/// A file from elsewhere whose games have been listed, which for a video takes long.
struct ListedFile {
    QString path;
    std::vector<ListedGame> games;
    QStringList problems;
    bool isOutOfReach = false; ///< It failed for a cause outside it, such as a missing FFmpeg.
};

using ShowBoard = std::function<void(const Memory&)>;
ListedFile listFile(const QString& path, const Progress& progress = unwatched,
                    const ShowBoard& showBoard = {});

/// A file with games that were played at the same time.
struct SharedFile {
    ListedFile file;
    int sides = 0;
};

struct ImportReport {
    int stored = 0;
    int known = 0;         ///< Games that the library had already.
    int waiting = 0;       ///< Games that the library could not take yet.
    QList<qint64> unnamed; ///< The new games whose files do not say who played them.
    QStringList problems;  ///< Each names its file.
    // Files, by what became of them.
    QStringList failed;             ///< They gave no game.
    QStringList brokenOff;          ///< Their reading ended early.
    QStringList outOfReach;         ///< They may do better at another time.
    QStringList left;               ///< The import was stopped before their end.
    std::vector<SharedFile> shared; ///< Those with new games, of which no side was chosen.

    int games() const { return stored + known + waiting; }

    ImportReport& operator+=(const ImportReport& other);
};

/// Who played the games whose files name nobody.
struct Whose {
    QString player; ///< Empty for the user.
    int side = 0;   ///< Theirs, in games that were played at the same time. 0 is neither.
};

/// Stores each of its games. Problems go into the report.
ImportReport importFile(Intake& intake, const ListedFile& file, const Whose& whose = {});

/// Whoever follows an import. All are called on the importing thread.
struct ImportAudience {
    std::function<void(const QString& path, int done, int total)> nextFile;
    Progress progress = unwatched; ///< Within that file. It can stop the whole import.
    ShowBoard showBoard;
};

/// Reads and stores one file after another. If it is stopped, the finished games are kept.
ImportReport importFiles(Intake& intake, const QStringList& files, const ImportAudience& audience,
                         const Whose& whose = {});
} // namespace sf
