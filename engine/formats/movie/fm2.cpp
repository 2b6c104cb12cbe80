#include "formats/movie/fm2.h"

#include "formats/text.h"
#include "rules/classic/cartridge.h"
#include "rules/classic/menus.h"

#include <QUuid>

#include <charconv>

namespace sf {
namespace {
constexpr const char* cartridgeChecksum = "base64:Ww5XFVjIx5aTe5avRpVhxg==";
constexpr int padColumns = 8;
constexpr int maxHeaderLines = 100'000;
constexpr unsigned resetCommands = 1 | 2;

class MovieReader {
public:
    explicit MovieReader(const QByteArray& bytes) : m_lines(bytes) {}

    LoadedGame read()
    {
        try {
            readHeader();
            if (!m_binary)
                readTextLog();
        } catch (const Error& error) {
            fail(QObject::tr("line %1: %2").arg(m_lines.number()).arg(messageOf(error)));
        }
        if (m_binary)
            readBinaryLog();
        if (m_length && !m_reset && std::ssize(m_buttons) < *m_length)
            fail(QObject::tr("frame %1: the movie is cut off; its header says it has %2 frames")
                     .arg(m_buttons.size() + 1)
                     .arg(*m_length));
        Game game = play();
        return {std::move(game), m_warnings};
    }

private:
    void readHeader()
    {
        while (!m_lines.atEnd() && !m_lines.rest().starts_with('|')) {
            const LineReader before = m_lines;
            const std::string_view line = m_lines.next();
            if (line.starts_with('|')) {
                m_lines = before;
                break;
            }
            if (m_lines.number() > maxHeaderLines)
                fail(QObject::tr("the header has more than %1 lines").arg(maxHeaderLines));
            const QString text = toQt(line.substr(0, 4 * std::size_t{maxNoteLength})).simplified();
            if (!text.isEmpty())
                readKey(text.section(u' ', 0, 0).toLower(), text.section(u' ', 1));
        }
        if (!m_hasChecksum)
            m_warnings << QObject::tr("the movie does not say which game it is for");
    }

    static int number(const QString& key, const QString& value)
    {
        bool valid = false;
        const qlonglong result = value.toLongLong(&valid);
        if (!valid)
            fail(QObject::tr("%1 must be a number, not %2").arg(key, quoted(value)));
        return static_cast<int>(std::clamp<qlonglong>(result, -1, maxFrames + 1));
    }

    static bool flag(const QString& key, const QString& value)
    {
        const QString word = value.toLower();
        return word == "true" || (word != "false" && number(key, value) != 0);
    }

    void readKey(const QString& key, const QString& value)
    {
        if (key == "version") {
            if (number(key, value) != 3)
                fail(QObject::tr("this is a version %1 movie, and only version 3 can be read")
                         .arg(value));
        } else if (key == "romchecksum") {
            readChecksum(value);
        } else if (key == "palflag") {
            if (flag(key, value))
                fail(QObject::tr("this is a PAL movie, and only NTSC movies can be replayed"));
        } else if (key == "savestate") {
            if (!bytesOf(value).isEmpty())
                fail(QObject::tr(
                    "the movie starts from a savestate, and only movies from power-on can "
                    "be replayed"));
        } else if (key == "binary") {
            m_binary = flag(key, value);
        } else if (key == "fourscore") {
            m_fourScore = flag(key, value);
        } else if (key == "port0" || key == "port1") {
            m_ports[key == "port1" ? 1 : 0] = number(key, value);
        } else if (key == "length") {
            if (const int length = number(key, value); length > maxFrames)
                failTooLong();
            else if (length >= 0)
                m_length = length;
        } else {
            readNote(key, value);
        }
    }

    void readNote(const QString& key, const QString& value)
    {
        constexpr std::size_t maxComments = 1000;
        if (key == "rerecordcount") {
            m_notes.rerecords = std::max(value.toInt(), 0);
        } else if (key == "comment" && m_notes.comments.size() < maxComments) {
            m_notes.comments.push_back(value.left(maxNoteLength).toStdString());
        } else if (key == "subtitle") {
            m_subtitles.push_back({value.section(u' ', 0, 0).toInt(),
                                   value.section(u' ', 1).left(maxNameLength).toStdString(),
                                   {}});
        }
    }

    /// A header gives bytes as `0x` and hex digits, or as `base64:` and its digits.
    static QByteArray bytesOf(const QString& value)
    {
        return value.startsWith("0x", Qt::CaseInsensitive)
                   ? QByteArray::fromHex(value.mid(2).toLatin1())
                   : QByteArray::fromBase64(value.section(u':', -1).toLatin1());
    }

    void readChecksum(const QString& value)
    {
        const QByteArray given = bytesOf(value);
        if (given.count('\0') == given.size())
            return; // Converters that have no ROM to hand write zeros.
        if (given != bytesOf(cartridgeChecksum))
            fail(QObject::tr(
                "the movie is for another game: its romChecksum is not the NTSC cartridge's"));
        m_hasChecksum = true;
    }

    [[noreturn]] static void failTooLong()
    {
        fail(QObject::tr("the movie is longer than the limit of 24 hours (%1 frames)")
                 .arg(maxFrames));
    }

    bool wantsFrames() const
    {
        return !m_reset && (!m_length || std::ssize(m_buttons) < *m_length);
    }

    void addFrame(unsigned commands, Buttons buttons)
    {
        if (std::ssize(m_buttons) == maxFrames)
            failTooLong();
        m_reset = (commands & resetCommands) != 0 && !m_buttons.empty();
        if (m_reset)
            m_warnings << QObject::tr(
                              "the console is reset on frame %1, so the movie is read up to there")
                              .arg(m_buttons.size() + 1);
        else
            m_buttons.push_back(buttons);
    }

    void readTextLog()
    {
        while (!m_lines.atEnd() && wantsFrames())
            if (const std::string_view line = m_lines.next(); !line.empty())
                readTextFrame(line);
    }

    void readTextFrame(std::string_view line)
    {
        const std::size_t padStart = line.find('|', 1) + 1;
        if (!line.starts_with('|') || padStart == 0)
            fail(QObject::tr("expected a frame such as |0|........|||, not %1")
                     .arg(quoted(toQt(line.substr(0, 50)))));
        unsigned commands = 0;
        const char* commandsEnd = line.data() + padStart - 1;
        const auto parsed = std::from_chars(line.data() + 1, commandsEnd, commands);
        if (parsed.ec != std::errc() || parsed.ptr != commandsEnd)
            fail(QObject::tr("the frame's command is not a number"));
        if (line.find('|', padStart) != padStart + padColumns)
            fail(QObject::tr("the first pad must have eight characters between two bars"));
        Buttons buttons;
        for (int column = 0; column < padColumns; ++column)
            if (const char mark = line[padStart + column]; mark != '.' && mark != ' ')
                buttons |= allButtonNames[column].button;
        addFrame(commands, buttons);
    }

    void readBinaryLog()
    {
        // A pad takes one byte a frame, and a light gun twelve.
        const auto sizeOf = [](int device) { return device == 1 ? 1 : device == 2 ? 12 : 0; };
        if (!m_fourScore && m_ports[0] != 1)
            fail(QObject::tr("the movie has no pad in the first port"));
        const std::size_t size = 1 + (m_fourScore ? 4 : 1 + sizeOf(m_ports[1]));
        std::string_view log = m_lines.rest().substr(m_lines.atEnd() ? 0 : 1);
        for (; !log.empty() && wantsFrames(); log.remove_prefix(size)) {
            if (log.size() < size)
                fail(QObject::tr("frame %1: the movie is cut off").arg(m_buttons.size() + 1));
            addFrame(static_cast<unsigned char>(log[0]),
                     Buttons::fromBits(static_cast<unsigned char>(log[1])));
        }
    }

    Setup setupFromMenus(std::size_t recorded)
    {
        // A movie may stop between the press that starts the game and the game's first frame.
        m_buttons.resize(recorded + 20);
        const std::optional<Setup> setup = runMenus(m_buttons);
        if (const auto demo = frameOfDemo(std::span(m_buttons).first(recorded)))
            fail(QObject::tr("frame %1: the title screen's demo began, and a movie cannot be "
                             "followed through that")
                     .arg(*demo));
        if (!setup)
            fail(QObject::tr("frame %1: the movie ends without starting a game").arg(recorded));
        validate(*setup);
        return *setup;
    }

    /// Buttons after the game's end are kept, since an edit may let the game go on into them.
    void keepLaterButtons(Timeline& timeline) const
    {
        auto last = static_cast<Frame>(m_buttons.size());
        while (last > timeline.last() && m_buttons[last - 1].empty())
            --last;
        while (timeline.lastLogged() < last)
            timeline.append(m_buttons[timeline.lastLogged()]);
    }

    Game play()
    {
        const std::size_t recorded = m_buttons.size();
        Timeline timeline(setupFromMenus(recorded));
        const GameState& state = timeline.lastState();
        const auto isRecorded = [&] { return static_cast<std::size_t>(state.frame) < recorded; };
        while (!state.ended() && state.frame < maxFrames && (isRecorded() || !state.classic.paused))
            timeline.append(isRecorded() ? m_buttons[state.frame] : Buttons());
        if (state.ended() && state.held == cartridge::resetButtons)
            m_warnings << QObject::tr("A, B, Select and Start are held together on frame %1, so "
                                      "the cartridge leaves the game there")
                              .arg(state.frame);
        keepLaterButtons(timeline);
        m_buttons.resize(timeline.first());
        Game game(timeline, m_buttons);
        game.setMovieNotes(m_notes);
        std::ranges::stable_sort(m_subtitles, {}, &Bookmark::frame);
        for (const Bookmark& subtitle : m_subtitles)
            if (subtitle.frame >= 0 && subtitle.frame <= maxFrames)
                game.setBookmark(subtitle);
        return game;
    }

    LineReader m_lines;
    std::vector<Buttons> m_buttons;
    std::vector<Bookmark> m_subtitles;
    MovieNotes m_notes;
    QStringList m_warnings;
    std::optional<int> m_length;
    std::array<int, 2> m_ports{1, 0};
    bool m_binary = false;
    bool m_fourScore = false;
    bool m_hasChecksum = false;
    bool m_reset = false;
};

std::optional<QString> whyNotOnCartridge(const Game& game)
{
    const Setup& setup = game.setup();
    if (game.timeline().past())
        return QObject::tr(
            "it was played elsewhere, and its file has no buttons of the cartridge's");
    if (setup.rules != Rules::Classic)
        return QObject::tr("it is not played by the Classic rules");
    if (setup.classic.region != Region::Ntsc)
        return QObject::tr("it is a PAL game");
    if (setup.classic.dealer != Dealer::Cartridge)
        return QObject::tr("its pieces come from a seed, not from the cartridge's generator");
    if (setup.classic.type == GameType::A &&
        (setup.classic.doubleFrom > 0 || setup.classic.lineCap > 0))
        return QObject::tr("it has a tournament ending");
    if (setup.level > 19)
        return QObject::tr("the cartridge cannot start above level 19");
    if (!setup.drills.without(Drills(Drill::Invisible) | Drill::HiddenNext).empty() ||
        traitsOf(setup).hasPracticeField)
        return QObject::tr("it uses practice rules");
    if (game.timeline().hasEdits())
        return QObject::tr("its board or pieces were edited");
    const std::optional<Setup> reached = runMenus(game.menuButtons());
    const bool same =
        reached && reached->classic.entry == setup.classic.entry && reached->level == setup.level &&
        reached->classic.type == setup.classic.type &&
        (setup.classic.type == GameType::A || reached->classic.height == setup.classic.height);
    return same ? std::nullopt
                : std::optional(QObject::tr("it did not start from the cartridge's menus"));
}

void appendMovieFrame(QByteArray& movie, Buttons buttons)
{
    movie += "|0|";
    for (int column = 0; column < padColumns; ++column)
        movie += buttons.has(allButtonNames[column].button) ? allButtonNames[column].letter : '.';
    movie += "|||\n";
}
} // namespace

bool looksLikeFm2(const QByteArray& bytes)
{
    const QByteArray start = '\n' + bytes.left(4096).toLower().replace('\r', '\n');
    return start.trimmed().startsWith("version 3") || start.contains("\nromchecksum") ||
           start.contains("\nemuversion");
}

LoadedGame readFm2(const QByteArray& bytes)
{
    return MovieReader(bytes).read();
}

QByteArray writeFm2(const Game& game)
{
    if (const auto reason = whyNotOnCartridge(game))
        fail(QObject::tr("this game cannot be written as a movie, because %1").arg(*reason));
    const Timeline& timeline = game.timeline();
    QByteArray log;
    for (const Buttons buttons : game.menuButtons().first(timeline.first()))
        appendMovieFrame(log, buttons);
    for (Frame frame = timeline.first() + 1; frame <= timeline.lastLogged(); ++frame)
        appendMovieFrame(log, timeline.buttonsAt(frame));

    QByteArray header =
        "version 3\nemuVersion 22020\nrerecordCount " +
        QByteArray::number(game.movieNotes().rerecords + game.branches().size() - 1);
    header += "\npalFlag 0\nromFilename Tetris (USA)\nromChecksum " + QByteArray(cartridgeChecksum);
    header +=
        "\nguid " + QUuid::createUuidV5(QUuid(), log).toByteArray(QUuid::WithoutBraces).toUpper();
    header += "\nfourscore 0\nport0 1\nport1 0\nport2 0\n";
    for (const std::string& comment : game.movieNotes().comments)
        header += "comment " + QByteArray::fromStdString(comment).simplified() + '\n';
    for (const Bookmark& bookmark : game.current().bookmarks)
        header += "subtitle " + QByteArray::number(bookmark.frame) + ' ' +
                  QByteArray::fromStdString(bookmark.name).simplified() + '\n';
    return header + log;
}
} // namespace sf
