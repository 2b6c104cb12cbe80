#pragma once

#include <QList>
#include <QStringList>

namespace sf {
inline constexpr int positionVersion = 3;

/// A line of a position's text that is not blank or a comment.
struct PositionLine {
    int number = 0;
    QString key; ///< In its one proper spelling. Empty for a row, a border or a title.
    QString value;
};

/// Splits a position's text into keys and other lines, as the newest version has them. It knows
/// the many ways in which people name a key. Throws `Error`.
QList<PositionLine> positionLinesOf(const QByteArray& bytes, QStringList& warnings);
} // namespace sf
