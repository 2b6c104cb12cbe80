#pragma once

#include <QProcess>

namespace sf::tbp {
/// Holds a process and all that it starts, so that they can be ended together. They also end if
/// this program is interrupted or killed.
class ProcessGroup {
public:
    ~ProcessGroup() { end(); }

    /// Makes a new group, which `process` joins when it is next started.
    void beginWith(QProcess& process);
    void end();

private:
    QProcess m_keeper; ///< Leads the group, and kills it once its standard input is closed.
};
} // namespace sf::tbp
