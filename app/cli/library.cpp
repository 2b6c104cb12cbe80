#include "storage/library.h"

#include "cli/command.h"

#include <QFileInfo>

namespace sf::cli {
namespace {
void listLibrary(const Call& /*call*/)
{
    if (!QFileInfo::exists(Library::defaultPath()))
        return;
    for (const LibraryEntry& entry : Library(Library::defaultPath()).entries()) {
        QJsonObject json = toJson(entry.summary);
        json["id"] = entry.id;
        json["games"] = 1;
        json["started"] =
            QDateTime::fromMSecsSinceEpoch(entry.started).toUTC().toString(Qt::ISODate);
        json["finished"] = entry.summary.finished();
        printJson(json);
    }
}
} // namespace

Command libraryCommand()
{
    return {"library",
            {},
            QObject::tr("Print a JSON line for each stored game, newest first."),
            {},
            listLibrary};
}
} // namespace sf::cli
