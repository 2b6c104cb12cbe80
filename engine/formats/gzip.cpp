#include "formats/gzip.h"

#include "formats/text.h"

#include <QScopeGuard>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>

namespace sf {
namespace {
constexpr int gzipOnly = 16 + MAX_WBITS;

bool isGzip(QByteArrayView bytes)
{
    return bytes.startsWith("\x1f\x8b");
}
} // namespace

QByteArray unpacked(const QByteArray& bytes, bool& isWhole)
{
    isWhole = true;
    if (!isGzip(bytes))
        return bytes;

    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    int status = inflateInit2_(&stream, gzipOnly, ZLIB_VERSION, sizeof stream);
    const auto finish = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray result;
    QByteArray chunk(1 << 18, Qt::Uninitialized);
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        result.append(chunk.constData(), chunk.size() - stream.avail_out);
        if (result.size() > maxUnpackedSize)
            fail(QObject::tr("unpacked, the file is larger than the limit of %1 MiB")
                     .arg(maxUnpackedSize >> 20));
        // Gzip files that were joined make one.
        if (status == Z_STREAM_END && isGzip(QByteArrayView(bytes).last(stream.avail_in)))
            status = inflateReset(&stream);
    }
    isWhole = status == Z_STREAM_END;
    return result;
}

QByteArray gzipped(const QByteArray& bytes)
{
    z_stream stream{};
    if (deflateInit2_(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipOnly, 8, Z_DEFAULT_STRATEGY,
                      ZLIB_VERSION, sizeof stream) != Z_OK)
        throw std::bad_alloc();
    QByteArray result(static_cast<qsizetype>(deflateBound(&stream, bytes.size())),
                      Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(result.size());
    deflate(&stream, Z_FINISH);
    result.chop(stream.avail_out);
    deflateEnd(&stream);
    return result;
}

qint64 dateOfGzip(const QByteArray& bytes)
{
    return isGzip(bytes) && bytes.size() >= 8
               ? 1000 * qint64{qFromLittleEndian<quint32>(bytes.constData() + 4)}
               : 0;
}
} // namespace sf
