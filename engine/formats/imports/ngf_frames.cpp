#include "formats/imports/ngf_frames.h"

#include "formats/imports/bit_reader.h"
#include "formats/text.h"

namespace sf::console {
namespace {
constexpr int newestVersion = 4;

/// What a frame's first byte says.
struct Header {
    int version;
    int kind; ///< 0 minimal, 1 with piece counts, 2 with the DAS counter.

    explicit Header(char byte)
    {
        const auto bits = static_cast<std::uint8_t>(byte);
        version = bits >= 0x80 ? bits >> 2 & 31 : bits >> 5;
        kind = bits >= 0x80 ? bits & 3 : bits >> 3 & 3;
        if (bits >= 0x80 && version < newestVersion)
            version = 0;
    }

    /// 0 if it is no header that we know.
    int frameSize() const
    {
        if (version < 1 || version > newestVersion || kind == 3)
            return 0;
        return version < newestVersion ? 70 + version : std::array{64, 74, 65}[kind];
    }

    bool operator==(const Header&) const = default;
};

/// A field of all ones is unknown. `high` is its top bits, which version 4 stores apart.
std::optional<int> takeField(BitReader& bits, int width, int high = 0, int highWidth = 0)
{
    const int value = high << width | bits.take(width);
    return value == (1 << (width + highWidth)) - 1 ? std::nullopt : std::optional(value);
}

Screen readScreen(QByteArrayView frame, Header header)
{
    BitReader bits(frame.sliced(1));
    Screen screen{header.version};
    const int extra = header.version == 4 ? 1 : 0;
    bits.take(5 * extra); // The player's seat.
    const int highLines = bits.take(extra);
    const int highScore = bits.take(2 * extra);
    screen.game = bits.take(16);
    screen.milliseconds = bits.take(28);
    if (header.version == 1) {
        screen.score = takeField(bits, 21);
        screen.lines = takeField(bits, 9);
        screen.level = takeField(bits, 6);
    } else {
        screen.lines = takeField(bits, 12, highLines, extra);
        screen.level = takeField(bits, 8);
        screen.score = takeField(bits, 24, highScore, 2 * extra);
    }
    screen.das = takeField(bits, 5);
    screen.next = static_cast<Tetromino>(bits.take(3));
    // The cells end the frame, but for a byte of padding in version 1.
    const QByteArrayView cells =
        frame.chopped(header.version == 1 ? 1 : 0).last(screen.cells.size());
    std::ranges::copy(cells, screen.cells.begin());
    return screen;
}

/// Whether `count` frames of one kind start here, or as many as there is room for.
bool framesStartAt(QByteArrayView bytes, qsizetype start, int count)
{
    const Header header(bytes[start]);
    const qsizetype size = header.frameSize();
    for (qsizetype place = start; size > 0 && place < std::min(start + count * size, bytes.size());
         place += size)
        if (Header(bytes[place]).version != header.version ||
            Header(bytes[place]).frameSize() != size)
            return false;
    return size > 0 && start + size <= bytes.size();
}

/// The rhythm alone can fit at a wrong place, since much of a frame is like the one before. So the
/// next frames must also be of one game, with a clock that runs on.
bool gameGoesOnAt(QByteArrayView bytes, qsizetype start)
{
    constexpr int frames = 8;
    constexpr double longestSeconds = 120;
    if (!framesStartAt(bytes, start, frames))
        return false;
    const Header header(bytes[start]);
    const qsizetype size = header.frameSize();
    const qsizetype last = std::min<qsizetype>(frames, (bytes.size() - start) / size) - 1;
    const Screen first = readScreen(bytes.sliced(start, size), header);
    const Screen later = readScreen(bytes.sliced(start + last * size, size), header);
    const double seconds = secondsBetween(first, later);
    return later.game == first.game && seconds > 0 && seconds < longestSeconds;
}

bool isFrameOfGame(QByteArrayView bytes, qsizetype start, const Screen& previous)
{
    const Header header(bytes.size() > start ? bytes[start] : '\0');
    return header.version == previous.version && header.frameSize() > 0 &&
           start + header.frameSize() <= bytes.size() &&
           readScreen(bytes.sliced(start, header.frameSize()), header).game == previous.game;
}

/// Where the next frame starts: at `place`, unless bytes were lost or added. The end if none does.
qsizetype nextFrameFrom(QByteArrayView bytes, qsizetype place, const Screen& previous)
{
    // A lone frame may have a wrong number.
    const Header header(bytes[place]);
    if (header.version == previous.version &&
        (isFrameOfGame(bytes, place, previous) ||
         isFrameOfGame(bytes, place + header.frameSize(), previous)))
        return place;
    // Bytes out of step can look like another game, so the same game is looked for first.
    constexpr qsizetype reach = 1000;
    for (qsizetype start = place; start < std::min(place + reach, bytes.size()); ++start)
        if (isFrameOfGame(bytes, start, previous) && gameGoesOnAt(bytes, start))
            return start;
    while (place < bytes.size() && !gameGoesOnAt(bytes, place))
        ++place;
    return place;
}
} // namespace

bool looksLikeFrames(QByteArrayView bytes)
{
    // Text can have the rhythm by chance, but it has no zero bytes, and an empty row is made of
    // them.
    return bytes.size() >= 128 &&
           bytes.first(std::min<qsizetype>(bytes.size(), 64)).contains('\0') &&
           (framesStartAt(bytes, 0, 4) ||
            (Header(bytes[0]).version > newestVersion && bytes.first(128).count(bytes[0]) >= 2 &&
             static_cast<std::uint8_t>(bytes[0]) < 0xb0));
}

std::vector<Screen> readScreens(QByteArrayView bytes, qsizetype& skipped)
{
    if (const int version = Header(bytes[0]).version; version > newestVersion)
        fail(QObject::tr(
                 "these look like NestrisChamps frames of version %1, and only 1 to %2 can be read")
                 .arg(version)
                 .arg(newestVersion));
    std::vector<Screen> screens;
    skipped = 0;
    constexpr qsizetype shortestFrame = 64;
    for (qsizetype place = 0; bytes.size() - place >= shortestFrame;) {
        // The last frame may be unfinished, which is no damage.
        if (place + Header(bytes[place]).frameSize() > bytes.size())
            break;
        // A torn frame may have a wrong number itself, so the one before it is asked.
        const qsizetype start =
            screens.empty()
                ? place
                : nextFrameFrom(bytes, place, screens.end()[screens.size() > 1 ? -2 : -1]);
        skipped += start - place;
        if (start != place && start != bytes.size() && screens.size() > 1)
            screens.pop_back(); // It may have been torn, and have taken in bytes of the next.
        if (start == bytes.size())
            break;
        const Header header(bytes[start]);
        screens.push_back(readScreen(bytes.sliced(start, header.frameSize()), header));
        screens.back().followsDamage = start != place;
        place = start + header.frameSize();
    }
    return screens;
}
} // namespace sf::console
