#include "platform/capture.h"

#include <QProcess>
#include <QRegularExpression>

#include <array>
#include <windows.h>

namespace sf::platform {
QList<CaptureDevice> captureDevices()
{
    QProcess lister;
    lister.start("ffmpeg", {"-hide_banner", "-list_devices", "true", "-f", "dshow", "-i", "none"});
    lister.waitForFinished(5000);
    QList<CaptureDevice> found;
    for (const QRegularExpressionMatch& line :
         QRegularExpression(R"re("(.+)" \(.*video.*\))re")
             .globalMatch(QString::fromUtf8(lister.readAllStandardError())))
        found.append({line.captured(1), "device:" + line.captured(1)});
    return found;
}

std::optional<Capture> captureOfDevice(const QString& source)
{
    if (!source.startsWith("device:"))
        return std::nullopt;
    // DirectShow refuses a size or a rate that the device lacks, so the device's own are taken.
    return Capture{"dshow", {"-rtbufsize", "64M", "-i", "video=" + source.section(u':', 1)}};
}

Capture captureOfWindow(quint64 window)
{
    std::array<wchar_t, 1024> title{};
    const int length = GetWindowTextW(reinterpret_cast<HWND>(window), title.data(), title.size());
    return {"gdigrab",
            {"-framerate", "60", "-draw_mouse", "0", "-probesize", "32", "-i",
             "title=" + QString::fromWCharArray(title.data(), length)}};
}

QString howToGetFfmpeg()
{
    return QObject::tr("it comes in Stackframe's folder, so unpack or install Stackframe again");
}
} // namespace sf::platform
