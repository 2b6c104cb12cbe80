#include "platform/system.h"

#include <QSocketNotifier>
#include <QStandardPaths>

#include <array>
#include <csignal>
#include <ctime>
#include <sys/resource.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace sf::platform {
void prepareStreams()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

int finish(int status)
{
    return status;
}

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void lowerPriority()
{
    setpriority(PRIO_PROCESS, 0, 10);
}

QString configRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
}

QString dataRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

void endWithThisProgram([[maybe_unused]] QProcess& process)
{
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
}

void onRequestToEnd(QObject* context, const std::function<void()>& react)
{
    // A signal handler may do almost nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> pipeEnds{};
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, react] {
        notifier->setEnabled(false);
        react();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        std::signal(number, [](int /*number*/) {
            [[maybe_unused]] const auto written = write(pipeEnds[1], "", 1);
        });
}

// They always are.
void FineTimers::request(bool /*isWanted*/) {}
} // namespace sf::platform
