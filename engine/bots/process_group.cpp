#include "bots/process_group.h"

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace sf::tbp {
void ProcessGroup::beginWith([[maybe_unused]] QProcess& process)
{
    end();
#ifdef Q_OS_UNIX
    m_keeper.setChildProcessModifier([] { setpgid(0, 0); });
    m_keeper.start("/bin/sh", {"-c", "trap '' HUP INT TERM; read -r line; kill -s KILL -- -$$"});
    m_keeper.waitForStarted();
    process.setChildProcessModifier(
        [group = static_cast<pid_t>(m_keeper.processId())] { setpgid(0, group); });
#endif
}

void ProcessGroup::end()
{
    m_keeper.closeWriteChannel();
    m_keeper.waitForFinished();
}
} // namespace sf::tbp
