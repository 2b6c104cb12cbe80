#include "formats/time_text.h"

namespace sf {
qint64 hundredthsOf(double seconds)
{
    return static_cast<qint64>(seconds * 100 + 1e-6);
}

QString formatTime(double seconds)
{
    const qint64 hundredths = hundredthsOf(seconds);
    const qint64 minutes = hundredths / 6000;
    const auto twoDigits = [](qint64 value) {
        return QString::number(value).rightJustified(2, u'0');
    };
    const QString start = minutes < 60
                              ? QString::number(minutes)
                              : QString::number(minutes / 60) + ':' + twoDigits(minutes % 60);
    return start + ':' + twoDigits(hundredths / 100 % 60) + '.' + twoDigits(hundredths % 100);
}

QString formatWholeSeconds(double seconds)
{
    return formatTime(seconds).chopped(3);
}
} // namespace sf
