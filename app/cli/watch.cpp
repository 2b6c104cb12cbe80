#include "cli/command.h"
#include "cli/interruption.h"
#include "formats/text.h"
#include "qt/console_watcher.h"
#include "qt/intake_service.h"

#include <QEventLoop>

#include <iostream>

namespace sf::cli {
namespace {
using namespace std::chrono_literals;

/// Any thread can call this, and a library that could not be opened gets another chance each time.
void onFreshLibrary(const std::function<void(Library&)>& work)
{
    Library library(Library::defaultPath());
    work(library);
}

void printStoredGames(const QList<qint64>& games)
{
    QStringList problems;
    tolerate(problems, [&] {
        Library library(Library::defaultPath());
        for (const qint64 id : games)
            if (const std::optional<LibraryEntry> entry = library.entryOf(id))
                printEntry(*entry);
    });
    printWarnings(QObject::tr("the game is stored, but cannot be listed"), problems);
    std::cout.flush();
}

/// Handles events until `isDone`, which is asked often enough to notice a signal.
void handleEventsUntil(const std::function<bool()>& isDone)
{
    QTimer beat;
    beat.start(100ms);
    for (QEventLoop loop; !isDone();)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
}

/// Gives the source's problem, if it had one.
QString followSource(Intake& intake, const QString& source, int ownSide)
{
    ConsoleWatcher watcher(intake, source);
    watcher.chooseSide(ownSide);
    std::optional<QString> end;
    QObject::connect(&watcher, &ConsoleWatcher::gameEnded,
                     [](qint64 id) { printStoredGames({id}); });
    QObject::connect(&watcher, &ConsoleWatcher::stopped,
                     [&](const QString& problem) { end = problem; });
    if (ownSide == 0)
        QObject::connect(&watcher, &ConsoleWatcher::sidesSeen, [] {
            printError(QObject::tr("these games are played side by side, so none counts as yours. "
                                   "Say which side is with --side, from 1 on the left"));
        });
    handleEventsUntil([&] {
        if (isInterrupted())
            watcher.stop();
        return end.has_value();
    });
    // Ctrl-C ends FFmpeg too, which is no failure.
    return isInterrupted() ? QString() : end.value_or(QString());
}

void watchConsole(const Call& call)
{
    const auto side = static_cast<int>(call.number("side", 1, 9, 0));
    catchInterruptions();
    IntakeService service(onFreshLibrary);
    service.intake().retry();
    QObject::connect(&service, &IntakeService::caughtUp, printStoredGames);
    bool isTold = false;
    QObject::connect(&service, &IntakeService::troubleChanged, [&] {
        if (!std::exchange(isTold, !service.trouble().isEmpty()))
            printError(QObject::tr("warning: %1").arg(service.trouble()));
    });
    const QString problem = followSource(service.intake(), call.argument(0), side);
    const QDeadlineTimer patience(15s);
    handleEventsUntil(
        [&] { return service.trouble().isEmpty() || isInterrupted() || patience.hasExpired(); });
    service.finish();
    QStringList failures{problem.isEmpty() ? QString() : call.argument(0) + ": " + problem,
                         service.trouble()};
    failures.removeAll(QString());
    if (!failures.isEmpty())
        fail(failures.join(". "));
}
} // namespace

Command watchCommand()
{
    return {"watch",
            {"SOURCE"},
            QObject::tr(
                "Store the games of a capture device, of window:ID, or of a file at its own pace."),
            {{"side",
              QObject::tr(
                  "Of games played at the same time, the side that is yours, from 1 on the left."),
              "N"}},
            watchConsole};
}
} // namespace sf::cli
