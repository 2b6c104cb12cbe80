#include "formats/video/video.h"

#include "formats/console/narrator.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "formats/video/ffmpeg.h"
#include "formats/video/seat.h"

#include <QFileInfo>

namespace sf {
namespace video {
namespace {
class FileReader {
public:
    FileReader(const InputFile& file, const Progress& progress) : m_file(file), m_progress(progress)
    {}

    std::vector<ListedGame> games()
    {
        // Key frames are quick to decode, but a short clip may have none that shows the game.
        lookForSeats({"-skip_frame", "nokey"});
        if (m_seats.empty())
            lookForSeats({});
        if (m_seats.empty() && !m_isCancelled)
            fail(QObject::tr("no NES game was found in the video. It has to show the console's own "
                             "screen, with the board's frame and the next box; a tournament's "
                             "redrawn layout cannot be read"));
        if (!m_seats.empty())
            readSeats();
        if (m_found.empty())
            fail(m_isCancelled
                     ? QObject::tr("the reading was stopped before a game was found")
                     : QObject::tr("the video shows the NES's screen, but no game could be "
                                   "followed on it; the line count or the level may be hidden"));
        // Games that begin within moments of each other are one match.
        std::ranges::stable_sort(m_found, {}, &Found::start);
        for (std::size_t index = 1; index < m_found.size(); ++index)
            if (m_found[index].start - m_found[index - 1].start < 3000)
                m_found[index].start = m_found[index - 1].start;
        std::ranges::stable_sort(
            m_found, {}, [](const Found& found) { return std::pair(found.start, found.left); });
        std::vector<ListedGame> games(m_found.size());
        std::ranges::transform(m_found, games.begin(), &Found::listed);
        return games;
    }

private:
    struct Found {
        int start; ///< In milliseconds.
        double left;
        ListedGame listed;
    };

    void lookForSeats(const QStringList& options)
    {
        constexpr int probesBetweenSearches = 8; // While a game is in view, for a second player's.
        Decoder decoder(Input::file(m_file.path(), options),
                        "select=isnan(prev_selected_t)+gte(t-prev_selected_t\\,1.5)");
        int probes = 0;
        while (const std::optional<Decoder::Frame> frame =
                   decoder.next([&] { return isCancelled(0, decoder); })) {
            m_picture = {0, 0, frame->pixels.width & ~1, frame->pixels.height & ~1};
            const auto inView = std::ranges::count_if(
                m_seats, [&](Seat& seat) { return seat.refine(frame->pixels); });
            if (probes++ % probesBetweenSearches == 1 || inView == 0)
                findSeats(m_seats, frame->pixels);
        }
        if (probes == 0 && options.isEmpty() && !m_isCancelled)
            fail(
                QObject::tr("the video is damaged or cut off, or has no pictures (FFmpeg says: %1)")
                    .arg(decoder.complaint()));
    }

    /// The part of the picture that has all that is read of the seats.
    QRect area() const
    {
        QRect all;
        for (const Seat& seat : m_seats) {
            const pictures::Grid& board = seat.board();
            all |= QRectF(board.left - board.cellWidth(), board.top - 3.5 * board.cellHeight(),
                          20.5 * board.cellWidth(), 24.5 * board.cellHeight())
                       .toAlignedRect();
        }
        // Colour is stored for two by two pixels.
        return QRect(all.x() & ~1, all.y() & ~1, (all.width() + 2) & ~1, (all.height() + 2) & ~1) &
               m_picture;
    }

    void readSeats()
    {
        Decoder decoder(Input::file(m_file.path()), {}, area());
        double seconds = 0;
        while (const std::optional<Decoder::Frame> frame =
                   decoder.next([&] { return isCancelled(seconds, decoder); })) {
            const bool isNewSecond =
                std::floor(std::exchange(seconds, frame->seconds)) != std::floor(frame->seconds);
            for (Seat& seat : m_seats)
                if (const std::optional<Seat::Screens> ended = seat.see(frame->pixels, seconds))
                    keep(*ended, seat);
            if (const auto shown = std::ranges::find_if(m_seats, &Seat::isInView);
                isNewSecond && shown != m_seats.end())
                m_file.showBoard(boardOf(shown->latest()));
        }
        if (m_isCancelled)
            return;
        if (!decoder.complaint().isEmpty() && seconds < decoder.duration() - 2)
            m_damage =
                QObject::tr("the video is damaged or cut off at %1, and was read up to there")
                    .arg(formatWholeSeconds(seconds));
        for (const Seat& seat : m_seats)
            keep(seat.game(), seat);
    }

    bool isCancelled(double seconds, const Decoder& decoder)
    {
        if (const int done = static_cast<int>(seconds);
            seconds == 0 || std::exchange(m_reported, done) != done)
            m_isCancelled =
                m_isCancelled ||
                !m_progress(done, std::max(done + 1, static_cast<int>(decoder.duration())));
        return m_isCancelled;
    }

    void keep(const Seat::Screens& screens, const Seat& seat)
    {
        const int start = screens.empty() ? 0 : static_cast<int>(screens.front().milliseconds);
        std::optional<LoadedGame> loaded =
            gameOf(screens, {.date = m_file.date() + start, .videoStart = start});
        if (!loaded)
            return;
        console::requireRoomAfter(m_found.size());
        if (!m_damage.isEmpty())
            loaded->warnings << m_damage;
        const GameState& last = loaded->game.timeline().lastState();
        // A long video has many games, and packed they take little memory.
        const auto load = [packed = qCompress(writeRecording(loaded->game)),
                           warnings = loaded->warnings] {
            return LoadedGame{readRecording(qUncompress(packed)).game, warnings};
        };
        m_found.push_back({start,
                           seat.board().left,
                           {.outcome = QObject::tr("at %1: level %2 start, %3 lines, %L4 points")
                                           .arg(formatWholeSeconds(start / 1000.0))
                                           .arg(*screens.front().level)
                                           .arg(last.lines)
                                           .arg(last.score),
                            .seconds = console::secondsOf(screens),
                            .load = load}});
    }

    const InputFile& m_file;
    const Progress& m_progress;
    QRect m_picture;
    std::vector<Seat> m_seats;
    std::vector<Found> m_found;
    QString m_damage;
    int m_reported = -1;
    bool m_isCancelled = false;
};
} // namespace

std::optional<LoadedGame> gameOf(std::span<const console::Screen> screens, Venue venue)
{
    constexpr int fewestPieces = 2;
    venue.source = "Video";
    venue.mode = "NES console";
    std::optional<LoadedGame> loaded;
    QStringList noPlacement;
    if (!screens.empty())
        tolerate(noPlacement, [&] { loaded = console::gameSeenOn(screens, venue); });
    return loaded && loaded->game.timeline().lastState().tally.locks >= fewestPieces ? loaded
                                                                                     : std::nullopt;
}

Memory boardOf(const console::Screen& screen)
{
    Memory board({console::columns, console::rows});
    for (int index = 0; index < console::columns * console::rows; ++index)
        board[board.pointOf(index)] = screen.colourAt(index) != 0 ? garbageCell : emptyCell;
    return board;
}
} // namespace video

bool isVideo(const InputFile& file)
{
    const QByteArray& start = file.start();
    const auto has = [&](QByteArrayView mark, qsizetype place = 0) {
        return start.mid(place).startsWith(mark);
    };
    const bool hasMark = has("ftyp", 4) || has("moov", 4) || has("mdat", 4) ||
                         has("\x1a\x45\xdf\xa3") || has("AVI ", 8) || has("FLV\1") || has("OggS") ||
                         has("GIF8") || has("YUV4MPEG") || has("DKIF") || has("nut/") ||
                         has("\x30\x26\xb2\x75") || has({"\0\0\1", 3}) || has({"\0\0\0\1", 4}) ||
                         has("\x06\x0e\x2b\x34") ||
                         (has("G") && has("G", 188) && has("G", 376) && start.contains('\0'));
    const bool hasEnding =
        QString(video::endings).split(u' ').contains(QFileInfo(file.path()).suffix().toLower()) &&
        start.contains('\0');
    return !file.path().isEmpty() && (hasMark || hasEnding);
}

std::vector<ListedGame> listVideo(const InputFile& file, const Progress& progress)
{
    return video::FileReader(file, progress).games();
}
} // namespace sf
