#include "cli/command.h"
#include "cli/interruption.h"
#include "formats/text.h"
#include "storage/imports.h"

#include <QFileInfo>

namespace sf::cli {
namespace {
ImportReport importWithProgress(Intake& intake, const QStringList& files, const Whose& whose)
{
    catchInterruptions();
    const auto nextFile = [](const QString& /*path*/, int done, int total) {
        showProgress(done, total);
    };
    const auto progress = [](int done, int total) {
        return (total == 0 || showProgress(done, total)) && !isInterrupted();
    };
    ImportReport report = importFiles(intake, files, {nextFile, progress}, whose);
    showProgress(1, 1);
    return report;
}

void printImport(const ImportReport& report)
{
    for (const QString& problem : report.problems)
        printError(problem);
    for (const SharedFile& shared : report.shared)
        printError(QObject::tr("%1: these games were played side by side, so none counts as "
                               "yours. Say which side is with --side, from 1 on the left")
                       .arg(QFileInfo(shared.file.path).fileName()));
    QJsonObject counts{{"stored", report.stored}, {"known", report.known}};
    if (report.waiting > 0)
        counts["waiting"] = report.waiting;
    printJson(counts);
}

/// Gives what went wrong after some games had been read.
QStringList importInto(Library& library, const Call& call)
{
    const Whose whose{call.text("player"), static_cast<int>(call.number("side", 1, 9, 0))};
    const QStringList files = importableFiles({call.argument(0)});
    if (files.isEmpty())
        fail(QObject::tr("%1: there are no %2 files here").arg(call.argument(0), sourceNames()));
    Intake intake([&](const auto& work) { work(library); });
    intake.retry();
    const ImportReport report = importWithProgress(intake, files, whose);
    if (report.games() == 0 && report.left.isEmpty())
        fail(listed(report.problems));
    printImport(report);
    QStringList failures;
    if (!report.left.isEmpty())
        failures << QObject::tr("%1: the import was stopped here; the finished games are kept")
                        .arg(report.left.first());
    for (const QString& path : report.brokenOff)
        failures
            << QObject::tr("%1: the reading broke off; the games up to there are kept").arg(path);
    intake.retry(isInterrupted);
    if (!intake.trouble().isEmpty())
        failures << intake.trouble();
    tolerate(failures, [&] {
        library.players().addOwnNames(call.text("me").split(u','));
        library.backUpIfDue();
    });
    return failures;
}

void importGames(const Call& call)
{
    QStringList failures;
    {
        Library library(Library::defaultPath());
        failures = importInto(library, call);
    }
    if (failures.isEmpty())
        return;
    if (isInterrupted())
        printError(listed(failures));
    endIfInterrupted();
    fail(listed(failures));
}
} // namespace

Command importCommand()
{
    return {"import",
            {"PATH"},
            QObject::tr("Store games from %1 in the library.").arg(sourceNames()),
            {{"player", QObject::tr("Who played the new games whose files name nobody."), "NAME"},
             {"me", QObject::tr("Add to your own names in replays, with commas between."), "NAMES"},
             {"side",
              QObject::tr("Of games played at the same time, the side that is yours or --player's, "
                          "from 1 on the left."),
              "N"}},
            importGames};
}
} // namespace sf::cli
