#include "storage/imports.h"

#include "formats/text.h"
#include "formats/video/video.h"
#include "storage/files.h"

#include <QDirIterator>
#include <QProcess>

namespace sf {
namespace {
bool doesFfmpegRun()
{
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", {"-version"});
    return ffmpeg.waitForFinished() && ffmpeg.exitStatus() == QProcess::NormalExit &&
           ffmpeg.exitCode() == 0;
}

/// Gives the game's side if it is new, and otherwise 0.
int importGame(Intake& intake, Arrival arrival, const Whose& whose, ImportReport& report)
{
    const Venue venue = arrival.game.timeline().past()->venue();
    if (venue.player.empty() && (venue.side == 0 || venue.side == whose.side))
        arrival.player = whose.player;
    const Intake::Receipt receipt = intake.store(arrival);
    ++(receipt.id == 0 ? report.waiting : receipt.isNew ? report.stored : report.known);
    if (receipt.id != 0 && receipt.isNew && arrival.player)
        report.unnamed << receipt.id;
    if (!receipt.isSafe)
        report.outOfReach = {arrival.file};
    return receipt.isNew ? venue.side : 0;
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
    waiting += other.waiting;
    unnamed += other.unnamed;
    problems += other.problems;
    failed += other.failed;
    brokenOff += other.brokenOff;
    outOfReach += other.outOfReach;
    left += other.left;
    shared.insert(shared.end(), other.shared.begin(), other.shared.end());
    return *this;
}

QStringList importableFiles(const QStringList& paths, const Progress& progress)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        else
            for (QDirIterator found(path, sourcePatterns(), QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext() && progress(0, 0);)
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

ListedFile listFile(const QString& path, const Progress& progress, const ShowBoard& showBoard)
{
    ListedFile listed{path};
    std::optional<InputFile> file;
    tolerate(listed.problems, [&] {
        file = inputFileAt(path);
        if (showBoard)
            file->showBoard = showBoard;
        listed.games = AnyFile(*file, progress).foreignGames();
        if (listed.games.empty())
            fail(QObject::tr("this is not from %1").arg(sourceNames()));
    });
    listed.isOutOfReach = listed.games.empty() && (!file || (isVideo(*file) && !doesFfmpegRun()));
    return listed;
}

ImportReport importFile(Intake& intake, const ListedFile& file, const Whose& whose)
{
    const QFileInfo info(file.path);
    ImportReport report;
    QStringList problems = file.problems;
    int sides = 0;
    for (const ListedGame& game : file.games)
        tolerate(problems, [&] {
            LoadedGame loaded = game.load();
            problems << loaded.warnings;
            sides = std::max(sides,
                             importGame(intake, {std::move(loaded.game), info.absoluteFilePath()},
                                        whose, report));
        });
    problems.removeDuplicates();
    for (const QString& problem : problems)
        report.problems << info.fileName() + ": " + problem;
    if (report.games() == 0)
        report.failed << file.path;
    if (file.isOutOfReach)
        report.outOfReach << info.absoluteFilePath();
    if (std::ranges::any_of(file.games, &ListedGame::isCutShort))
        report.brokenOff << file.path;
    if (sides > 0 && whose.side == 0)
        report.shared.push_back({file, std::max(sides, 2)});
    return report;
}

ImportReport importFiles(Intake& intake, const QStringList& files, const ImportAudience& audience,
                         const Whose& whose)
{
    ImportReport report;
    const auto isStopped = [&] { return !audience.progress(0, 0); };
    for (int index = 0; index < files.size(); ++index) {
        if (audience.nextFile)
            audience.nextFile(files[index], index, static_cast<int>(files.size()));
        if (isStopped()) {
            report.left << files.mid(index);
            break;
        }
        ListedFile file = listFile(files[index], audience.progress, audience.showBoard);
        if (isStopped()) {
            report.left << file.path;
            if (file.games.empty())
                continue;
        }
        report += importFile(intake, file, whose);
    }
    return report;
}
} // namespace sf
