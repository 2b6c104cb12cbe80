#include "formats/video/video.h"

#include "formats/console/demonstration.h"
#include "formats/console/narrator.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "formats/video/seats.h"
#include "formats/video/survey.h"

#include <QFileInfo>

namespace sf {
namespace video {
namespace {
/// Throws `Error`, with the reason, if the screens show no game that is worth keeping.
LoadedGame gameFilmedOn(std::span<const console::Screen> screens, Venue venue)
{
    constexpr int fewestPieces = 2;
    if (screens.empty() || !screens.front().lines || !screens.front().level)
        fail(QObject::tr("its line count or its level is hidden, or too blurred to be read"));
    venue.source = "Video";
    venue.mode = "NES console";
    LoadedGame loaded = console::gameSeenOn(screens, venue);
    if (loaded.game.timeline().lastState().tally.locks < fewestPieces)
        fail(QObject::tr("fewer than two pieces are placed on it"));
    if (console::isDemonstration(*loaded.game.timeline().past()))
        fail(QObject::tr("it is the title screen's demonstration, which nobody played"));
    return loaded;
}

class FileReader {
public:
    FileReader(const InputFile& file, const Progress& progress)
        : m_file(file), m_progress(progress),
          m_contents(contentsOf(file.path(), [this] { return isCancelled(0); }))
    {}

    std::vector<ListedGame> games()
    {
        constexpr int mostTracks = 16;
        if (std::ssize(m_contents.trackHeights) > mostTracks)
            fail(QObject::tr("the video has more than the limit of %1 video tracks")
                     .arg(mostTracks));
        bool showsScreen = false;
        for (int track = 0; track < std::ssize(m_contents.trackHeights) && !m_isCancelled;
             ++track) {
            QStringList problems;
            tolerate(problems, [&] {
                const Survey survey =
                    surveyOf(m_file.path(), m_contents, track, [this] { return isCancelled(0); });
                showsScreen = showsScreen || !survey.places.empty();
                if (!survey.places.empty())
                    read(survey, track);
            });
            m_failure = m_failure.isEmpty() ? problems.value(0) : m_failure;
        }
        if (m_found.empty())
            fail(causeOfNoGame(showsScreen));
        return listed();
    }

private:
    struct Found {
        int start; ///< In milliseconds.
        int seat;
        Venue venue;
        ListedGame listed;
        QByteArray packed; ///< A long video has many games, and packed they take little memory.
        QStringList warnings;
    };

    QString causeOfNoGame(bool showsScreen) const
    {
        if (m_isCancelled)
            return QObject::tr("the reading was stopped before a game was found");
        if (!m_failure.isEmpty())
            return m_failure;
        if (showsScreen)
            return QObject::tr("the video shows the NES's screen, but no game to keep: %1")
                .arg(m_refusal);
        return QObject::tr(
            "no NES game was found in the video. It has to show the console's own screen, with the "
            "board's frame and the next box. A tournament's redrawn layout, a television filmed by "
            "a phone and other games cannot be read");
    }

    void read(const Survey& survey, int track)
    {
        const std::size_t first = m_found.size();
        const auto keepOfTrack = [&](const Seats::Game& game) { keep(game, track); };
        Seats seats(survey.places,
                    survey.screensMove ? Seats::Search::Sometimes : Seats::Search::Never,
                    keepOfTrack);
        Decoder decoder(Input::file(m_file.path(), {}, track),
                        Framing::part(survey.area, survey.pictureSize));
        double seconds = 0;
        while (const std::optional<Decoder::Frame> frame =
                   decoder.next([&] { return isCancelled(seconds); })) {
            const bool isNewSecond =
                std::floor(std::exchange(seconds, frame->seconds)) != std::floor(frame->seconds);
            seats.see(frame->pixels, seconds);
            if (const console::Screen* shown = seats.firstInView(); isNewSecond && shown != nullptr)
                m_file.showBoard(boardOf(*shown));
        }
        m_contents.seconds = std::max({m_contents.seconds, survey.seconds, seconds});
        // A terminal's Ctrl-C stops FFmpeg too, and that is no failure.
        m_reported = -1;
        if (!isCancelled(seconds)) {
            noteEnding(decoder, seconds);
            seats.forEachGameUnderWay(keepOfTrack);
        }
        for (Found& found : std::span(m_found).subspan(first))
            found.venue.side = seats.sideOf(found.seat);
    }

    void noteEnding(const Decoder& decoder, double seconds)
    {
        // The sound may last a little longer than the pictures.
        constexpr double slack = 2;
        if (decoder.ending() != Decoder::Ending::Complete)
            m_failure = QObject::tr("the reading broke off at %1 (%2), and what follows is missing")
                            .arg(formatWholeSeconds(seconds), decoder.complaint());
        else if (!decoder.complaint().isEmpty() && seconds < m_contents.seconds - slack)
            m_damage =
                QObject::tr("the video is damaged or cut off at %1, and was read up to there")
                    .arg(formatWholeSeconds(seconds));
    }

    bool isCancelled(double seconds)
    {
        if (const int done = static_cast<int>(seconds);
            seconds == 0 || std::exchange(m_reported, done) != done)
            m_isCancelled =
                m_isCancelled ||
                !m_progress(done, std::max(done + 1, static_cast<int>(m_contents.seconds)));
        return m_isCancelled;
    }

    void keep(const Seats::Game& game, int track)
    {
        const int start =
            game.screens.empty() ? 0 : static_cast<int>(game.screens.front().milliseconds);
        std::optional<LoadedGame> loaded;
        QStringList refusals;
        tolerate(refusals, [&] {
            loaded = gameFilmedOn(game.screens, {.videoStart = start, .videoTrack = track});
        });
        if (!loaded) {
            // The longest stretch is the one that the user means.
            if (m_refusal.isEmpty() || game.screens.size() > m_refusedScreens)
                std::tie(m_refusal, m_refusedScreens) =
                    std::pair(refusals.first(), game.screens.size());
            return;
        }
        console::requireRoomAfter(m_found.size());
        const Timeline& timeline = loaded->game.timeline();
        m_found.push_back({start,
                           game.seat,
                           timeline.past()->venue(),
                           {.outcome = QObject::tr("at %1: level %2 start, %3 lines, %L4 points")
                                           .arg(formatWholeSeconds(start / 1000.0))
                                           .arg(timeline.at(timeline.first()).level)
                                           .arg(timeline.lastState().lines)
                                           .arg(timeline.lastState().score),
                            .seconds = console::secondsOf(game.screens)},
                           qCompress(writeRecording(loaded->game)),
                           loaded->warnings});
    }

    std::vector<ListedGame> listed()
    {
        // Games that begin within moments of each other are one match.
        std::ranges::stable_sort(m_found, {}, &Found::start);
        for (std::size_t index = 1; index < m_found.size(); ++index)
            if (m_found[index].start - m_found[index - 1].start < 3000)
                m_found[index].start = m_found[index - 1].start;
        std::ranges::stable_sort(m_found, {}, [](const Found& found) {
            return std::tuple(found.start, found.venue.videoTrack, found.venue.side);
        });
        std::vector<ListedGame> games;
        for (Found& found : m_found) {
            // A file's time is when its recording ended.
            found.venue.date =
                m_file.date() - std::llround(1000 * m_contents.seconds) + *found.venue.videoStart;
            found.warnings << m_damage << m_failure;
            found.warnings.removeAll(QString());
            found.listed.isCutShort = !m_failure.isEmpty();
            found.listed.load = [packed = found.packed, venue = found.venue,
                                 warnings = found.warnings] {
                const auto seen = readRecording(qUncompress(packed)).game.timeline().past();
                return LoadedGame{
                    Game::observed(std::make_shared<const Observation>(
                        seen->setup(), venue,
                        std::vector(seen->sightings().begin(), seen->sightings().end()))),
                    warnings};
            };
            games.push_back(std::move(found.listed));
        }
        return games;
    }

    const InputFile& m_file;
    const Progress& m_progress;
    int m_reported = 0;
    bool m_isCancelled = false;
    Contents m_contents;
    std::vector<Found> m_found;
    QString m_failure; ///< Why not all of the file could be read.
    QString m_damage;
    QString m_refusal; ///< Why some screens gave no game.
    std::size_t m_refusedScreens = 0;
};
} // namespace

std::optional<LoadedGame> gameOf(std::span<const console::Screen> screens, const Venue& venue)
{
    std::optional<LoadedGame> loaded;
    QStringList refusals;
    tolerate(refusals, [&] { loaded = gameFilmedOn(screens, venue); });
    return loaded;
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
