#include "cli/command.h"
#include "formats/text.h"
#include "storage/imports.h"

namespace sf::cli {
namespace {
void importGames(const Call& call)
{
    const QStringList files = importableFiles({call.argument(0)});
    Library library(Library::defaultPath());
    ImportReport report;
    for (int done = 0; done < files.size();) {
        report += importFile(library, listFile(files[done], showProgress));
        showProgress(++done, static_cast<int>(files.size()));
    }
    if (report.stored + report.known == 0)
        fail(
            files.isEmpty()
                ? QObject::tr("%1: there are no %2 files here").arg(call.argument(0), sourceNames())
                : listed(report.problems));
    for (const QString& problem : report.problems)
        printError(problem);
    if (call.has("player"))
        library.players().setPlayerOf(report.unnamed, call.text("player"));
    if (call.has("me"))
        library.players().setOwnNames(call.text("me").split(u','));
    library.backUpIfDue();
    printJson({{"stored", report.stored}, {"known", report.known}});
}
} // namespace

Command importCommand()
{
    return {"import",
            {"PATH"},
            QObject::tr("Store games from %1 in the library.").arg(sourceNames()),
            {{"player", QObject::tr("Who played the games whose files name nobody."), "NAME"},
             {"me", QObject::tr("Your own names in replays, with commas between."), "NAMES"}},
            importGames};
}
} // namespace sf::cli
