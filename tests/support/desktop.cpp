#include "support/desktop.h"

#include <QStandardPaths>

namespace sf::test {
Desktop::Desktop(const QStringList& serverOptions, const QString& size)
{
    m_server.start("Xvfb",
                   serverOptions + QStringList{"-displayfd", "1", "-screen", "0", size + "x24",
                                               "-nolisten", "tcp", "-noreset"});
    while (!m_server.canReadLine())
        if (!m_server.waitForReadyRead())
            qFatal("Xvfb did not start");
    qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // This desktop has no session bus.
}

Desktop::~Desktop()
{
    kill();
    m_server.terminate();
    m_server.waitForFinished();
}

bool Desktop::isAvailable()
{
    return !QStandardPaths::findExecutable("Xvfb").isEmpty() &&
           !QStandardPaths::findExecutable("xdotool").isEmpty();
}

bool Desktop::launch(const QStringList& arguments)
{
    m_program.start(PROGRAM_FOLDER "/stackframe", arguments);
    QByteArray window;
    const auto appeared = [&] {
        window = xdotool({"search", "--all", "--onlyvisible", "--pid",
                          QString::number(m_program.processId()), "--name", "Stackframe$"});
        return !window.isEmpty();
    };
    return QTest::qWaitFor(appeared, 20'000) &&
           runProgram("xdotool", {"windowfocus", "--sync", window}).code == 0;
}

void Desktop::kill()
{
    m_program.kill();
    m_program.waitForFinished();
}
} // namespace sf::test
