#include "window/shutdown.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace sf {
void onShutdown(QObject* context, const std::function<void()>& save)
{
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, context, save);
#ifdef Q_OS_UNIX
    // A signal handler may do almost nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> pipeEnds{};
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, save] {
        notifier->setEnabled(false);
        save();
        QCoreApplication::exit(0);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        std::signal(number, [](int /*number*/) {
            [[maybe_unused]] const auto written = write(pipeEnds[1], "", 1);
        });
#endif
}
} // namespace sf
