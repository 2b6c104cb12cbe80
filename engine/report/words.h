#pragma once

#include "coach/advice.h"

#include <QStringList>

/// How numbers, pieces and hands are written, in the window and in a saved report.
namespace sf {
/// With the locale's separators: 312,480.
QString formatCount(qint64 number);
/// 3:24.40, or 1:03:24.40.
QString formatTime(double seconds);
/// Rounded down, as every clock shows them.
qint64 hundredthsOf(double seconds);
/// From a share of 0 to 1.
QString formatPercent(double share);
QString capitalised(QString text);
/// Such as "S, Z and O".
QString joinedWithAnd(QStringList words);
QString linesText(int lines);
/// Such as "column 3" or "columns 7–9".
QString columnsText(Piece piece);
/// Such as "DAS" or "12 Hz taps".
QString techniqueText(Technique technique, int tapHertz);
/// Such as "DAS, 300 ms".
QString describeHand(const Hand& hand);
/// A kind of mistake, or a reason, in the player's words.
QString mistakeText(const QString& phrase);
} // namespace sf
