#include "formats/video/survey.h"

#include "formats/text.h"

namespace sf::video {
namespace {
/// All that is read of a screen, with room for it to shake a little.
QRect areaOf(const Place& place)
{
    const pictures::Grid& board = place.board();
    return QRectF(board.left - 1.25 * board.cellWidth(), board.top - 3.75 * board.cellHeight(),
                  21 * board.cellWidth(), 25 * board.cellHeight())
        .toAlignedRect();
}

class Surveyor {
public:
    explicit Surveyor(const std::function<bool()>& isCancelled) : m_isCancelled(isCancelled) {}

    /// Gives the longest time that went unseen, or nothing if FFmpeg failed.
    std::optional<double> look(const Input& input, const QString& filter, double duration)
    {
        constexpr int looksBetweenSearches = 8; // While a game is in view, for a second player's.
        Decoder decoder(input, {filter});
        m_survey.seconds = 0;
        double longestUnseen = 0;
        while (const std::optional<Decoder::Frame> frame = decoder.next(m_isCancelled)) {
            const pictures::Pixels& pixels = frame->pixels;
            m_survey.pictureSize = {pixels.width, pixels.height};
            longestUnseen = std::max(longestUnseen, frame->seconds - m_survey.seconds);
            m_survey.seconds = frame->seconds;
            const std::size_t inView = refinePlacesIn(pixels);
            if (m_looks++ % looksBetweenSearches == 1 ||
                inView < std::max<std::size_t>(m_mostInView, 1))
                findPlaces(m_survey.places, pixels);
            m_mostInView = std::max<std::size_t>(
                m_mostInView, std::ranges::count_if(m_survey.places, [&](const Place& place) {
                    return place.isShownIn(pixels);
                }));
        }
        m_complaint = decoder.complaint();
        if (decoder.ending() == Decoder::Ending::Interrupted && !m_isCancelled())
            fail(QObject::tr("the reading broke off (%1)").arg(m_complaint));
        if (decoder.ending() != Decoder::Ending::Complete || m_looks == 0)
            return std::nullopt;
        return std::max(longestUnseen, duration - m_survey.seconds);
    }

    bool hasFoundScreen() const { return !m_survey.places.empty(); }

    double secondsSeen() const { return m_survey.seconds; }

    /// A picture that changes its size may well move its screens too.
    Survey result(bool changesSize)
    {
        if (m_looks == 0 && !m_isCancelled())
            fail(QObject::tr("the video is damaged or cut off, or has no pictures (%1)")
                     .arg(m_complaint.isEmpty() ? QObject::tr("FFmpeg gave none") : m_complaint));
        const QRect whole(0, 0, m_survey.pictureSize.width() & ~1,
                          m_survey.pictureSize.height() & ~1);
        m_survey.screensMove = changesSize || m_survey.places.size() > m_mostInView;
        QRect all = m_survey.screensMove ? whole : QRect();
        for (const Place& place : m_survey.places)
            all |= areaOf(place);
        // Colour is stored for two by two pixels.
        m_survey.area =
            QRect(all.x() & ~1, all.y() & ~1, (all.width() + 2) & ~1, (all.height() + 2) & ~1) &
            whole;
        return m_survey;
    }

private:
    /// Gives how many are in view.
    std::size_t refinePlacesIn(const pictures::Pixels& pixels)
    {
        std::size_t inView = 0;
        for (Place& place : m_survey.places)
            if (place.isShownIn(pixels)) {
                place.refine(pixels);
                ++inView;
            }
        return inView;
    }

    const std::function<bool()>& m_isCancelled;
    Survey m_survey;
    int m_looks = 0;
    std::size_t m_mostInView = 0; ///< At one time.
    QString m_complaint;
};
} // namespace

Survey surveyOf(const QString& path, const Contents& contents, int track,
                const std::function<bool()>& isCancelled)
{
    // A long video gets some hundreds of looks an hour. In pictures, of which a second has 25
    // to 60.
    const int spacing = std::clamp(static_cast<int>(contents.seconds / 5), 40, 300);
    constexpr int ampleHeight = 1080; // A picture that grows from here can be scaled back.
    constexpr double longestShortClip = 120;
    constexpr double longestUnseenGame = 30;
    const Input everyPicture = Input::file(path, {}, track);
    Input keyFrames = everyPicture;
    keyFrames.keyFrameSpacing = spacing;
    const std::optional<QSize> grown = contents.trackHeights.at(track) < ampleHeight
                                           ? grownSizeOf(keyFrames, isCancelled)
                                           : std::nullopt;
    const QString scale =
        grown ? QString("scale=%1:%2").arg(grown->width()).arg(grown->height()) : "null";
    Surveyor surveyor(isCancelled);
    const std::optional<double> unseen = surveyor.look(keyFrames, scale, contents.seconds);
    // Key frames are quick to decode, but a video may have too few to show every game.
    const bool isShort = std::max(contents.seconds, surveyor.secondsSeen()) < longestShortClip;
    if (!isCancelled() &&
        (!unseen || (!surveyor.hasFoundScreen() && (isShort || unseen > longestUnseenGame))))
        surveyor.look(everyPicture,
                      "select=isnan(prev_selected_t)+gte(t-prev_selected_t\\,1.5)," + scale, 0);
    return surveyor.result(grown.has_value());
}
} // namespace sf::video
