#pragma once

#include <QByteArray>

namespace sf {
inline constexpr qsizetype maxUnpackedSize = 64 << 20;

/// What a gzip file holds; any other bytes stay as they are. Throws `Error` as soon as that is past
/// the limit. Of a file that is cut off or damaged it gives the part before, and sets `isWhole`.
QByteArray unpacked(const QByteArray& bytes, bool& isWhole);
QByteArray gzipped(const QByteArray& bytes);
/// When a gzip file says that its content was made, in milliseconds since 1970; 0 if it does not.
qint64 dateOfGzip(const QByteArray& bytes);
} // namespace sf
