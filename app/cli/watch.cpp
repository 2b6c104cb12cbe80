#include "cli/command.h"
#include "formats/text.h"
#include "formats/video/live.h"
#include "storage/live_games.h"

#include <csignal>
#include <iostream>

namespace sf::cli {
namespace {
volatile std::sig_atomic_t isInterrupted =
    0; // NOLINT(*-avoid-non-const-global-variables): for the signal handler.

void watchConsole(const Call& call)
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { isInterrupted = 1; });
    Library library(Library::defaultPath());
    LiveGames games;
    const auto store = [&](const video::LiveGame& game) {
        const std::optional<qint64> id = games.store(library, game);
        if (const std::optional<LibraryEntry> entry =
                id && game.isFinished ? library.entryOf(*id) : std::nullopt)
            printEntry(*entry);
        std::cout.flush();
    };
    at(call.argument(0), [&] {
        video::watch(call.argument(0), {[] { return isInterrupted != 0; },
                                        [](const console::Screen* /*screen*/) {}, store});
    });
}
} // namespace

Command watchCommand()
{
    return {"watch",
            {"SOURCE"},
            QObject::tr(
                "Store the games of a capture device, of window:ID, or of a file at its own pace."),
            {},
            watchConsole};
}
} // namespace sf::cli
