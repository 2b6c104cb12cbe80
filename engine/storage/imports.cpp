#include "storage/imports.h"

#include "formats/text.h"
#include "storage/files.h"

#include <QDirIterator>

namespace sf {
namespace {
void importGame(Library& library, const Game& game, const QString& path, ImportReport& report)
{
    const bool isNew = library.import(game, QFileInfo(path).absoluteFilePath());
    ++(isNew ? report.stored : report.known);
    if (game.timeline().past()->venue().player.empty())
        report.unnamed << library.idOfImported(game);
}
} // namespace

InputFile inputFileAt(const QString& path)
{
    const QFileInfo info(path);
    const qint64 date = info.lastModified().toMSecsSinceEpoch();
    QFile file(path);
    // A pipe can be read only once.
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return {readFile(path), date};
    return {path, file.read(InputFile::startLength), [path] { return readFile(path); }, date};
}

ImportReport& ImportReport::operator+=(const ImportReport& other)
{
    stored += other.stored;
    known += other.known;
    unnamed += other.unnamed;
    problems += other.problems;
    return *this;
}

QStringList importableFiles(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        else
            for (QDirIterator found(path, sourcePatterns(), QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext();)
                if (const QString file = found.next();
                    mayHoldGames(found.fileName(), [&] { return inputFileAt(file); }))
                    files << file;
    }
    files.sort();
    // An unfinished recording is the start of the finished one beside it.
    const QStringList all = files;
    files.removeIf([&](const QString& file) {
        const auto has = [&](const QString& name) { return std::ranges::binary_search(all, name); };
        return file.endsWith(".part", Qt::CaseInsensitive) &&
               (has(file.chopped(5)) || has(file.chopped(5) + ".gz"));
    });
    return files;
}

ImportReport importFile(Library& library, const QString& path, const Progress& progress)
{
    ImportReport report;
    QStringList problems;
    std::optional<AnyFile> file;
    tolerate(problems, [&] {
        file.emplace(inputFileAt(path), progress);
        if (file->foreignGames().empty())
            fail(QObject::tr("this is not from %1").arg(sourceNames()));
    });
    for (int index = 0; file && index < std::ssize(file->foreignGames()); ++index) {
        std::optional<Content> content;
        tolerate(problems, [&] { content = file->read(index, {}, problems); });
        if (content)
            importGame(library, std::get<LoadedGame>(*content).game, path, report);
        if (!progress(index + 1, file->count()))
            break;
    }
    problems.removeDuplicates();
    for (const QString& problem : problems)
        report.problems << QFileInfo(path).fileName() + ": " + problem;
    return report;
}
} // namespace sf
