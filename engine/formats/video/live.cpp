#include "formats/video/live.h"

#include "formats/text.h"
#include "formats/video/ffmpeg.h"
#include "formats/video/seats.h"

#include <QDateTime>
#include <QFileInfo>

namespace sf::video {
namespace {
QString causeOfFailure(const QString& source, const Decoder& decoder, bool gavePictures)
{
    const bool isWindow = source.startsWith("window:");
    const platform::Capture capture = captureOf(source).value_or(platform::Capture());
    if (!gavePictures && !capture.format.isEmpty() && lacksDevice(capture.format))
        return QObject::tr("this FFmpeg was built without %1, so it cannot capture; install your "
                           "system's own FFmpeg")
            .arg(capture.format);
    if (!capture.obstacle.isEmpty())
        return capture.obstacle;
    // FFmpeg's own words for this speak of permissions.
    if (isWindow && decoder.ending() != Decoder::Ending::Interrupted)
        return QObject::tr("the window is closed, hidden, resized or partly off the screen");
    return (gavePictures ? QObject::tr("the picture was lost (%1)")
                         : QObject::tr("it gives no picture (%1)"))
        .arg(decoder.complaint());
}
} // namespace

void watch(const QString& source, const Audience& audience)
{
    constexpr double secondsBetweenSaves = 5;
    const qint64 began = QDateTime::currentMSecsSinceEpoch();
    Decoder decoder(Input::live(source));
    std::optional<Seats> seats;
    const auto teller = [&](bool isFinished) {
        return [&, isFinished](Seats::Game game) {
            if (game.screens.empty())
                return;
            const qint64 date = began + game.screens.front().milliseconds;
            audience.played(
                {game.number, std::move(game.screens), date, isFinished, seats->sideOf(game.seat)});
        };
    };
    seats.emplace(std::vector<Place>(), Seats::Search::Often, teller(true));
    std::optional<double> firstTime;
    double savedAt = 0;
    while (const std::optional<Decoder::Frame> frame = decoder.next(audience.isCancelled)) {
        firstTime = firstTime.value_or(frame->seconds);
        const double seconds = frame->seconds - *firstTime;
        seats->see(frame->pixels, seconds);
        audience.seen(seats->firstInView());
        if (seconds - savedAt >= secondsBetweenSaves) {
            savedAt = seconds;
            seats->forEachGameUnderWay(teller(false));
        }
    }
    seats->forEachGameUnderWay(teller(true));
    // A file comes to an end, but a window or a device that does has gone, whatever FFmpeg says.
    const bool isDone =
        firstTime && decoder.ending() == Decoder::Ending::Complete && QFileInfo(source).isFile();
    if (!isDone && !audience.isCancelled())
        fail(causeOfFailure(source, decoder, firstTime.has_value()));
}
} // namespace sf::video
