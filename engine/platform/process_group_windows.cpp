#include "platform/process_group.h"

#include <windows.h>

namespace sf::platform {
/// A job object, whose processes Windows ends when its last handle is closed.
class ProcessGroup::Keeper {
public:
    explicit Keeper(QProcess& process) : m_job(CreateJobObjectW(nullptr, nullptr))
    {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        // It stands still until it is in the job, so that it cannot start anything outside.
        process.setCreateProcessArgumentsModifier(
            [this](QProcess::CreateProcessArguments* arguments) {
                arguments->flags |= CREATE_SUSPENDED;
                m_created = arguments->processInformation;
            });
        m_joining = QObject::connect(&process, &QProcess::stateChanged,
                                     [this](QProcess::ProcessState state) {
                                         if (state != QProcess::Running)
                                             return;
                                         AssignProcessToJobObject(m_job, m_created->hProcess);
                                         ResumeThread(m_created->hThread);
                                     });
    }

    ~Keeper()
    {
        QObject::disconnect(m_joining);
        CloseHandle(m_job);
    }

    Q_DISABLE_COPY_MOVE(Keeper)

private:
    HANDLE m_job;
    const PROCESS_INFORMATION* m_created = nullptr;
    QMetaObject::Connection m_joining;
};

void ProcessGroup::beginWith(QProcess& process)
{
    end();
    m_keeper = std::make_shared<Keeper>(process);
}
} // namespace sf::platform
