#include "platform/process_group.h"
#include "platform/system.h"

#include <QDir>
#include <QStandardPaths>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <windows.h>

namespace sf::platform {
namespace {
const UINT consolesOwnCodePage = GetConsoleOutputCP();
}

void prepareStreams()
{
    // A program with a window gets no console, so it borrows that of its parent.
    const auto isUnset = [](DWORD stream) {
        return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
    };
    const bool lacksOutput = isUnset(STD_OUTPUT_HANDLE);
    const bool lacksErrors = isUnset(STD_ERROR_HANDLE);
    if ((lacksOutput || lacksErrors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (lacksOutput)
            std::freopen("CONOUT$", "w", stdout);
        if (lacksErrors)
            std::freopen("CONOUT$", "w", stderr);
    }
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

int finish(int status)
{
    std::cout.flush();
    std::fflush(nullptr);
    SetConsoleOutputCP(consolesOwnCodePage);
    // The usual way out kills threads that are still ending, and MinGW's libraries may then wait
    // for ever on a lock that one of them held.
    TerminateProcess(GetCurrentProcess(), status);
    return status;
}

bool errorsGoToTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

double processorSeconds()
{
    constexpr double ticksASecond = 1e7;
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticksOf = [](FILETIME time) {
        return static_cast<double>(quint64{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    };
    return (ticksOf(kernel) + ticksOf(user)) / ticksASecond;
}

void lowerPriority()
{
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
}

QString configRoot()
{
    return dataRoot();
}

QString dataRoot()
{
    // Qt does not heed the variable, by which the folder can be moved for one run.
    return QDir::fromNativeSeparators(qEnvironmentVariable(
        "LOCALAPPDATA", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
}

void endWithThisProgram(QProcess& process)
{
    const auto group = std::make_shared<ProcessGroup>();
    group->beginWith(process);
    QObject::connect(&process, &QProcess::finished, [group] { group->end(); });
}

// Windows ends a session through the window, and a killed program is told nothing.
void onRequestToEnd(QObject* /*context*/, const std::function<void()>& /*react*/) {}

void FineTimers::request(bool isWanted)
{
    isWanted ? timeBeginPeriod(1) : timeEndPeriod(1);
}
} // namespace sf::platform
