#include "editor/gif_writer.h"

#include "formats/text.h"

#include <QHash>

#include <gif_lib.h>
#include <span>

namespace sf {
namespace {
constexpr int paletteSize = 256;

void requireWritten(int result)
{
    if (result == GIF_ERROR)
        fail(QObject::tr("the GIF could not be made"));
}

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
            static_cast<std::size_t>(image.width())};
}

QRect changedPart(const QImage& before, const QImage& after)
{
    QRect part = before.isNull() ? after.rect() : QRect();
    for (int y = 0; y < before.height(); ++y) {
        const auto old = rowOf(before, y);
        const auto now = rowOf(after, y);
        if (const auto first = std::ranges::mismatch(old, now).in1; first != old.end()) {
            const auto last = std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first.base();
            part |=
                QRect(static_cast<int>(first - old.begin()), y, static_cast<int>(last - first), 1);
        }
    }
    return part;
}

/// Flat colours come out exact, and only soft edges are rounded.
QList<QRgb> commonestColours(const QImage& image)
{
    QHash<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : rowOf(image, y))
            ++counts[pixel];
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(),
                      [&](QRgb colour) { return std::pair(counts.value(colour), colour); });
    return colours.mid(0, paletteSize);
}
} // namespace

void GifWriter::Closer::operator()(GifFileType* file) const
{
    EGifCloseFile(file, nullptr);
}

void GifWriter::open(QSize size)
{
    const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<QByteArray*>(file->UserData)
            ->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    m_file.reset(EGifOpen(&m_bytes, append, nullptr));
    requireWritten(m_file ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_file.get(), true);
    requireWritten(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> loopsForEver{1, 0, 0};
    requireWritten(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    requireWritten(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
    requireWritten(EGifPutExtensionBlock(m_file.get(), loopsForEver.size(), loopsForEver.data()));
    requireWritten(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::add(const QImage& image, double seconds)
{
    if (!m_file)
        open(image.size());
    else if (image != m_waiting)
        writeWaiting();
    m_waiting = image;
    m_seconds += seconds;
}

void GifWriter::writeWaiting()
{
    // A GIF counts in hundredths, so the rounding is carried on to the next image.
    const qint64 until = qRound64(100 * m_seconds);
    const GraphicsControlBlock timing{
        DISPOSE_DO_NOT, false,
        static_cast<int>(
            std::min<qint64>(until - std::exchange(m_hundredthsWritten, until), 65535)),
        NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    requireWritten(
        EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect part = changedPart(std::exchange(m_shown, m_waiting), m_waiting);
    const QImage changed = m_waiting.copy(part);
    const QList<QRgb> colours = commonestColours(changed);
    std::array<GifColorType, paletteSize> palette{};
    std::ranges::transform(colours, palette.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, 8, false, palette.data()};
    requireWritten(EGifPutImageDesc(m_file.get(), part.x(), part.y(), part.width(), part.height(),
                                    false, &map));
    QImage indexed = changed.convertToFormat(QImage::Format_Indexed8, colours);
    for (int y = 0; y < indexed.height(); ++y)
        requireWritten(EGifPutLine(m_file.get(), indexed.scanLine(y), indexed.width()));
}

QByteArray GifWriter::finish()
{
    writeWaiting();
    m_file.reset();
    return m_bytes;
}
} // namespace sf
