#include "cli/interruption.h"

#include <atomic>
#include <csignal>
#include <iostream>

namespace sf::cli {
namespace {
// NOLINTNEXTLINE(*-avoid-non-const-global-variables): for the signal handler.
std::atomic<int> caughtSignal = 0;

void catchSignal(int number)
{
    std::signal(number, [](int caught) { caughtSignal = caught; });
}
} // namespace

void catchInterruptions()
{
    catchSignal(SIGINT);
    catchSignal(SIGTERM);
#ifdef SIGHUP
    // Under nohup it has to stay ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        catchSignal(SIGHUP);
#endif
}

bool isInterrupted()
{
    return caughtSignal != 0;
}

void endIfInterrupted()
{
    if (!isInterrupted())
        return;
    std::cout.flush();
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}
} // namespace sf::cli
