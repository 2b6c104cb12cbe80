#pragma once

#include <QByteArray>
#include <QString>

namespace sf::jstris {
inline constexpr qsizetype maxUnpackedLength = 4 << 20;

/// The packed replay in a text, without any words around it or line breaks in it. Empty if there is
/// none.
QByteArray findPacked(const QByteArray& text);

/// Undoes the LZ compression that Jstris shares replays in. Throws `Error`, also past the limit.
QString unpack(const QByteArray& packed);
} // namespace sf::jstris
