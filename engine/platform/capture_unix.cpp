#include "platform/capture.h"

#include <QDir>

namespace sf::platform {
QList<CaptureDevice> captureDevices()
{
    QList<CaptureDevice> found;
    const QDir devices("/sys/class/video4linux");
    for (const QString& device : devices.entryList({"video*"}, QDir::Dirs))
        if (QFile name(devices.filePath(device + "/name")); name.open(QIODevice::ReadOnly))
            found.append(
                {QString("%1 (%2)").arg(QString::fromUtf8(name.readLine()).trimmed(), device),
                 "/dev/" + device});
    return found;
}

std::optional<Capture> captureOfDevice(const QString& source)
{
    if (!source.startsWith("/dev/"))
        return std::nullopt;
    // Cheap devices are fast only at a small size. The driver takes the nearest that it has.
    return Capture{"v4l2", {"-video_size", "720x480", "-framerate", "60", "-i", source}};
}

Capture captureOfWindow(quint64 window)
{
    const QString display = qEnvironmentVariable("DISPLAY");
    return {"x11grab",
            {"-framerate", "60", "-draw_mouse", "0", "-probesize", "32", "-window_id",
             QString::number(window), "-i", display},
            display.isEmpty()
                ? QObject::tr("a window can be watched only under X11, and DISPLAY is not set")
                : QString()};
}

QString howToGetFfmpeg()
{
    return QObject::tr(
        "install your system's package, on Debian or Ubuntu with: sudo apt install ffmpeg");
}
} // namespace sf::platform
