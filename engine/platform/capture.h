#pragma once

#include <QStringList>

#include <optional>

/// How FFmpeg takes live pictures on this system.
namespace sf::platform {
struct CaptureDevice {
    QString name;
    QString source; ///< As `stackframe-cli watch` takes it.
};

QList<CaptureDevice> captureDevices();

struct Capture {
    QString format;        ///< FFmpeg's name for its input device.
    QStringList arguments; ///< They follow the format, and end with the input.
    QString obstacle;      ///< Why it cannot work, if that is known.
};

/// Nothing if `source` is no device's name.
std::optional<Capture> captureOfDevice(const QString& source);
Capture captureOfWindow(quint64 window);
/// What to do if FFmpeg is missing.
QString howToGetFfmpeg();
} // namespace sf::platform
