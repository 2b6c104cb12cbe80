#include "platform/process_group.h"

#include <unistd.h>

namespace sf::platform {
/// A shell that leads the group, and kills it once its standard input is closed.
class ProcessGroup::Keeper {
public:
    Keeper()
    {
        m_shell.setChildProcessModifier([] { setpgid(0, 0); });
        m_shell.start("/bin/sh", {"-c", "trap '' HUP INT TERM; read -r line; kill -s KILL -- -$$"});
        m_shell.waitForStarted();
    }

    ~Keeper()
    {
        m_shell.closeWriteChannel();
        m_shell.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Keeper)

    pid_t group() const { return static_cast<pid_t>(m_shell.processId()); }

private:
    QProcess m_shell;
};

void ProcessGroup::beginWith(QProcess& process)
{
    end();
    m_keeper = std::make_shared<Keeper>();
    process.setChildProcessModifier([group = m_keeper->group()] { setpgid(0, group); });
}
} // namespace sf::platform
