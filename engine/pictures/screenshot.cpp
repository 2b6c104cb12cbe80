#include "pictures/screenshot.h"

#include "formats/any_file.h"
#include "formats/recording/setup_json.h"
#include "formats/text.h"
#include "rules/options.h"
#include "rules/rules.h"

#include <QBuffer>
#include <QImageReader>

namespace sf::pictures {
namespace {
void requireWithinLimits(QSize size)
{
    constexpr qint64 mostPixels = 40'000'000;
    if (qint64{size.width()} * size.height() > mostPixels)
        fail(QObject::tr("the picture is %1 by %2, and the limit is 40 million pixels")
                 .arg(size.width())
                 .arg(size.height()));
}

/// The part of a picture inside any margins of one colour, with a little of them left.
QRect contentOf(const QImage& image)
{
    constexpr int noise = 6;      // Of a plain area in a JPEG.
    constexpr int keptOneIn = 40; // About half a cell of a board that fills the picture.
    const QRgb margin = image.pixel(0, 0);
    const auto isPlain = [&](const QRect& line) {
        for (int y = line.top(); y <= line.bottom(); ++y)
            for (int x = line.left(); x <= line.right(); ++x)
                if (const QRgb pixel = image.pixel(x, y);
                    std::abs(qGray(pixel) - qGray(margin)) > noise)
                    return false;
        return true;
    };
    QRect area = image.rect();
    while (area.height() > 1 && isPlain({area.left(), area.top(), area.width(), 1}))
        area.adjust(0, 1, 0, 0);
    while (area.height() > 1 && isPlain({area.left(), area.bottom(), area.width(), 1}))
        area.adjust(0, 0, 0, -1);
    while (area.width() > 1 && isPlain({area.left(), area.top(), 1, area.height()}))
        area.adjust(1, 0, 0, 0);
    while (area.width() > 1 && isPlain({area.right(), area.top(), 1, area.height()}))
        area.adjust(0, 0, -1, 0);
    const int kept = std::max(area.width(), area.height()) / keptOneIn + 2;
    return area.adjusted(-kept, -kept, kept, kept) & image.rect();
}

/// The decoder fills in what is missing of a JPEG with grey, and reports nothing.
bool isCutOffJpeg(const QByteArray& bytes)
{
    const auto byteAt = [&](qsizetype place) { return static_cast<std::uint8_t>(bytes[place]); };
    constexpr std::uint8_t startOfScan = 0xda;
    // A thumbnail among the headers has an end mark of its own.
    qsizetype place = 2;
    while (place + 4 <= bytes.size() && byteAt(place + 1) != startOfScan)
        place += byteAt(place + 1) == 0xff ? 1 : 2 + (byteAt(place + 2) << 8 | byteAt(place + 3));
    return bytes.indexOf("\xff\xd9", place) < 0;
}

QImage workingCopyOf(const QImage& whole)
{
    constexpr int longestSide = 1600; // Cells stay large enough, and the search stays quick.
    constexpr int brightestBlack = 40;
    requireWithinLimits(whole.size());
    // Black may be the empty part of a board without a frame, and then it shows where that ends.
    const QRect content = contentOf(whole);
    const bool mayBeBoard = qGray(whole.pixel(0, 0)) <= brightestBlack &&
                            (std::max(whole.width(), whole.height()) <= longestSide ||
                             content.bottom() == whole.rect().bottom());
    const QImage image = mayBeBoard ? whole : whole.copy(content);
    const QSize size =
        image.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return (size.width() < image.width() || size.height() < image.height()
                ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                : image)
        .convertToFormat(QImage::Format_RGB32);
}
} // namespace

QImage decode(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    const QByteArray format = pictureFormatOf(bytes);
    if (!QImageReader::supportedImageFormats().contains(format.toLower()))
        fail(QObject::tr("this is a %1 picture, which Qt cannot read here; save it as a PNG")
                 .arg(format));
    QImageReader reader(&buffer, format.toLower());
    // Qt's own limit is lower than ours: 40 million pixels of 16-bit colour take this many MiB.
    QImageReader::setAllocationLimit(320);
    requireWithinLimits(reader.size());
    reader.setAutoTransform(true);
    QImage image = format == "JPEG" && isCutOffJpeg(bytes) ? QImage() : reader.read();
    if (image.isNull())
        fail(QObject::tr("the picture is damaged or cut off"));
    return image;
}

Screenshot::Screenshot(const QImage& image)
    : m_image(workingCopyOf(image)), m_pixels{m_image.width(), m_image.height()}
{
    m_image.setDevicePixelRatio(1);
    m_pixels.colours.reserve(static_cast<std::size_t>(m_pixels.width) * m_pixels.height);
    for (int y = 0; y < m_pixels.height; ++y)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(m_image.constScanLine(y)), m_pixels.width))
            m_pixels.colours.push_back({static_cast<std::uint8_t>(qRed(pixel)),
                                        static_cast<std::uint8_t>(qGreen(pixel)),
                                        static_cast<std::uint8_t>(qBlue(pixel))});
}

QString textOf(Doubt doubt)
{
    switch (doubt) {
    case Doubt::None:
        break;
    case Doubt::NoBoard:
        return QObject::tr("no board was found in the picture");
    case Doubt::Curtain:
        return QObject::tr("the game-over curtain hides the stack");
    case Doubt::UnclearCells:
        return QObject::tr(
            "some of the board's cells are neither clearly filled nor clearly empty");
    case Doubt::UnclearEdges:
        return QObject::tr("it is not clear where the board's walls and floor are");
    case Doubt::CutOff:
        return QObject::tr("the picture's edge cuts through the stack");
    case Doubt::TooHigh:
        return QObject::tr("what looks like the stack stands above the top of a board");
    case Doubt::FullRows:
        return QObject::tr(
            "what looks like the stack has full rows that a game would have cleared");
    case Doubt::Floating:
        return QObject::tr("blocks hang in the air, as they do while lines are being cleared");
    case Doubt::NoStack:
        return QObject::tr("something like a board was found, but no stack stands in it");
    }
    return {};
}

Scene sceneOf(const Reading& reading)
{
    const Setup setup =
        openEnded(rulesNamed(reading.grid.style == Style::Nes ? "classic" : "modern"));
    // With no falling piece, the next one is the one to play.
    const Position position{.board = reading.stack,
                            .current = reading.current,
                            .hold = reading.hold,
                            .queue = reading.queue,
                            .level = reading.counters.level.value_or(setup.level),
                            .lines = reading.counters.lines.value_or(0),
                            .score = reading.counters.score.value_or(0)};
    return {setup, fitted(position, setup)};
}

Scene readScreenshot(const QByteArray& bytes, std::optional<int> board, QStringList& warnings)
{
    const std::vector<Reading> boards = Screenshot(decode(bytes)).boards();
    const auto index = static_cast<std::size_t>(board.value_or(0));
    if (index >= boards.size() && boards.front().doubt != Doubt::NoBoard)
        fail(QObject::tr("there is no game %1; the picture shows %2")
                 .arg(index + 1)
                 .arg(boards.size()));
    const Reading& reading = boards[std::min(index, boards.size() - 1)];
    if (reading.doubt != Doubt::None)
        fail(boards.size() == 1 ? textOf(reading.doubt)
                                : QObject::tr("board %1 of %2: %3; --game chooses another")
                                      .arg(index + 1)
                                      .arg(boards.size())
                                      .arg(textOf(reading.doubt)));
    if (boards.size() > 1 && !board)
        warnings << QObject::tr("the picture shows %1 boards, and this is the first from the left; "
                                "--game N chooses another")
                        .arg(boards.size());
    if (reading.lacksLevel())
        warnings << QObject::tr("the level could not be read from the picture, and is set to 0");
    return sceneOf(reading);
}
} // namespace sf::pictures
