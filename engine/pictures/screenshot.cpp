#include "pictures/screenshot.h"

#include "formats/setup_json.h"
#include "formats/text.h"
#include "pictures/lattice.h"
#include "pictures/nes_well.h"
#include "rules/options.h"
#include "rules/rules.h"

#include <QBuffer>
#include <QImageReader>

namespace sf::pictures {
namespace {
void requireWithinLimits(QSize size)
{
    if (qint64{size.width()} * size.height() > 40'000'000)
        fail(QObject::tr("the picture is %1 by %2, and the limit is 40 million pixels")
                 .arg(size.width())
                 .arg(size.height()));
}

QImage workingCopyOf(const QImage& image)
{
    constexpr int longestSide = 1600;
    requireWithinLimits(image.size());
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
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    requireWithinLimits(reader.size());
    reader.setAutoTransform(true);
    QImage image = reader.read();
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

std::optional<Grid> Screenshot::findGrid() const
{
    const std::optional<Grid> well = findNesWell(m_pixels);
    return well ? well : findLattice(m_pixels);
}

Scene sceneOf(const Reading& reading)
{
    const Setup setup =
        openEnded(rulesNamed(reading.grid.style == Style::Nes ? "classic" : "modern"));
    Position position{.board = reading.stack, .current = reading.current, .level = setup.level};
    // With no falling piece, the next one is the one to play.
    if (reading.next != Tetromino::None)
        position.queue = {reading.next};
    return {setup, fitted(position, setup)};
}

Scene readScreenshot(const QByteArray& bytes)
{
    const Screenshot screenshot(decode(bytes));
    const std::optional<Grid> grid = screenshot.findGrid();
    if (!grid)
        fail(QObject::tr("no board was found in the picture"));
    return sceneOf(screenshot.read(*grid));
}
} // namespace sf::pictures
