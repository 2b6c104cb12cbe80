#pragma once

#include "support/support.h"

namespace sf::test {
/// A private X server, on which the real program is played with real key presses.
class Desktop {
public:
    explicit Desktop(const QStringList& serverOptions = {}, const QString& size = "1280x720");
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)
    static bool isAvailable();

    /// Starts the program, and gives its window the keyboard.
    bool launch(const QStringList& arguments);
    /// Ends the program as a crash would.
    void kill();

    QProcess& program() { return m_program; }

    static QByteArray xdotool(const QStringList& arguments)
    {
        return runProgram("xdotool", arguments).out.trimmed();
    }

private:
    QProcess m_server;
    QProcess m_program;
};
} // namespace sf::test
