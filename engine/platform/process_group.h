#pragma once

#include <QProcess>

#include <memory>

namespace sf::platform {
/// Holds a process and all that it starts, so that they can be ended together. They also end if
/// this program is interrupted or killed.
class ProcessGroup {
public:
    /// Makes a new group, which `process` joins when it is next started.
    void beginWith(QProcess& process);

    void end() { m_keeper.reset(); }

private:
    class Keeper;
    std::shared_ptr<Keeper> m_keeper; ///< The group ends with it.
};
} // namespace sf::platform
