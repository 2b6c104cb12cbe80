#pragma once

#include <QProcess>

/// What a program needs of its operating system, and Qt does not give. Each file of this folder has
/// a version for Unix and one for Windows.
namespace sf::platform {
/// Makes standard output carry UTF-8 with plain line feeds, to the terminal that started the
/// program, and makes a write past a size limit fail instead of ending the program.
void prepareStreams();
bool errorsGoToTerminal();
/// The last thing that `main` does. It gives the status back, or ends the program with it.
int finish(int status);

/// Of all threads of this program.
double processorSeconds();
void lowerPriority();

/// Holds the user's folders of each program.
QString configRoot();
QString dataRoot();

/// Makes a process that is yet to be started end with this program, even if that is killed.
void endWithThisProgram(QProcess& process);
/// Calls `react` in the event loop when another program asks this one to end.
void onRequestToEnd(QObject* context, const std::function<void()>& react);

/// While one lives, timers are good to a millisecond.
class FineTimers {
public:
    FineTimers() { request(true); }

    ~FineTimers() { request(false); }
    Q_DISABLE_COPY_MOVE(FineTimers)

private:
    static void request(bool isWanted);
};
} // namespace sf::platform
