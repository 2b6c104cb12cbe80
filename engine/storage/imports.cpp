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

ListedFile listFile(const QString& path, const Progress& progress)
{
    ListedFile listed{path};
    tolerate(listed.problems, [&] {
        if (listed.content.emplace(inputFileAt(path), progress).foreignGames().empty())
            fail(QObject::tr("this is not from %1").arg(sourceNames()));
    });
    return listed;
}

ImportReport importFile(Library& library, const ListedFile& file)
{
    ImportReport report;
    QStringList problems = file.problems;
    for (int index = 0; file.content && index < std::ssize(file.content->foreignGames()); ++index) {
        std::optional<Content> content;
        tolerate(problems, [&] { content = file.content->read(index, {}, problems); });
        if (content)
            importGame(library, std::get<LoadedGame>(*content).game, file.path, report);
    }
    problems.removeDuplicates();
    for (const QString& problem : problems)
        report.problems << QFileInfo(file.path).fileName() + ": " + problem;
    return report;
}
} // namespace sf
