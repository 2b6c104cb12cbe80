#include "formats/video/live.h"

#include "formats/text.h"
#include "formats/video/ffmpeg.h"

#include <QDateTime>

namespace sf::video {
namespace {
/// Says yes once in every so many seconds.
class Every {
public:
    bool hasPassed(double interval, double now)
    {
        const bool isDue = !m_last || now - *m_last >= interval;
        m_last = isDue ? now : m_last;
        return isDue;
    }

private:
    std::optional<double> m_last;
};
} // namespace

void watch(const QString& source, const Audience& audience)
{
    constexpr double secondsBetweenSaves = 5;
    const qint64 began = QDateTime::currentMSecsSinceEpoch();
    Decoder decoder(Input::live(source));
    std::vector<Seat> seats;
    std::vector<int> numbers; // Of each seat's game.
    int games = 0;
    const auto tell = [&](std::size_t seat, Seat::Screens screens, bool isFinished) {
        if (!screens.empty()) {
            const qint64 date = began + screens.front().milliseconds;
            audience.played({numbers[seat], std::move(screens), date, isFinished});
        }
        numbers[seat] = isFinished ? ++games : numbers[seat];
    };
    Every search;
    Every fit;
    Every save;
    std::optional<double> firstTime;
    while (const std::optional<Decoder::Frame> frame = decoder.next(audience.isCancelled)) {
        firstTime = firstTime.value_or(frame->seconds);
        const double seconds = frame->seconds - *firstTime;
        if (search.hasPassed(std::ranges::any_of(seats, &Seat::isInView) ? 10 : 0.4, seconds))
            findSeats(seats, frame->pixels);
        while (numbers.size() < seats.size())
            numbers.push_back(++games);
        const bool fits = fit.hasPassed(1, seconds);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            if (fits)
                seats[seat].refine(frame->pixels);
            if (std::optional<Seat::Screens> ended = seats[seat].see(frame->pixels, seconds))
                tell(seat, std::move(*ended), true);
        }
        const auto shown = std::ranges::find_if(seats, &Seat::isInView);
        audience.seen(shown != seats.end() ? &shown->latest() : nullptr);
        if (save.hasPassed(secondsBetweenSaves, seconds))
            for (std::size_t seat = 0; seat < seats.size(); ++seat)
                tell(seat, seats[seat].game(), false);
    }
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        tell(seat, seats[seat].game(), true);
    if (audience.isCancelled() || (firstTime && decoder.complaint().isEmpty()))
        return;
    // FFmpeg's own words for this speak of permissions.
    if (source.startsWith("window:"))
        fail(QObject::tr("the window is closed, hidden, resized or partly off the screen"));
    fail((firstTime ? QObject::tr("the picture was lost (FFmpeg says: %1)")
                    : QObject::tr("it gives no picture (FFmpeg says: %1)"))
             .arg(decoder.complaint()));
}
} // namespace sf::video
