#include "window/shutdown.h"

#include "platform/system.h"

#include <QGuiApplication>

namespace sf {
void onShutdown(QObject* context, const std::function<void()>& save)
{
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, context, save);
    platform::onRequestToEnd(context, [save] {
        save();
        QCoreApplication::exit(0);
    });
}
} // namespace sf
