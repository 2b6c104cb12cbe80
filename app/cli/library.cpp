#include "storage/library.h"

#include "cli/command.h"
#include "formats/text.h"
#include "storage/intake.h"

#include <QFileInfo>

namespace sf::cli {
namespace {
void listLibrary(const Call& /*call*/)
{
    if (!QFileInfo::exists(Library::defaultPath()) && !Intake::hasFiles())
        return;
    Library library(Library::defaultPath());
    Intake([&](const auto& work) { work(library); }, printError).retry();
    QStringList problems; // The games can be listed even if another program has locked the file.
    tolerate(problems, [&] { library.completeOldGames(); });
    for (const QString& problem : problems)
        printError(QObject::tr("warning: %1").arg(problem));
    for (const LibraryEntry& entry : library.entries())
        printEntry(entry);
}
} // namespace

void printEntry(const LibraryEntry& entry)
{
    QJsonObject json = toJson(entry.summary);
    json["id"] = entry.id;
    json["games"] = 1;
    json["started"] = QDateTime::fromMSecsSinceEpoch(entry.started).toUTC().toString(Qt::ISODate);
    json["finished"] = entry.summary.finished();
    json["aborted"] = entry.summary.aborted;
    json["own"] = entry.isOwn;
    if (!entry.player.isEmpty())
        json["player"] = entry.player;
    if (!entry.file.isEmpty())
        json["file"] = entry.file;
    if (entry.accuracy)
        json["accuracy"] = std::round(10 * *entry.accuracy) / 10;
    printJson(json);
}

Command libraryCommand()
{
    return {"library",
            {},
            QObject::tr("Print a JSON line for each stored game, newest first."),
            {},
            listLibrary};
}
} // namespace sf::cli
