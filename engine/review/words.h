#pragma once

#include "coach/advice.h"
#include "history/game.h"

#include <QStringList>

/// How numbers, pieces and hands are written, in the window and in a saved report.
namespace sf {
/// With the locale's separators: 312,480.
QString formatCount(qint64 number);
/// From a share of 0 to 1.
QString formatPercent(double share);
QString capitalised(QString text);
/// Such as "S, Z and O".
QString joinedWithAnd(QStringList words);
QString linesText(int lines);
QString gamesText(qint64 games);
/// Such as "1.5 s".
QString secondsText(double seconds, int decimals = 1);
/// Such as "once" or "3 times".
QString timesText(int times);
/// Such as "column 3" or "columns 7–9".
QString columnsText(Piece piece);
/// Such as "DAS" or "12 Hz taps".
QString techniqueText(Technique technique, int tapHertz);
/// Such as "DAS, 300 ms".
QString describeHand(const Hand& hand);
/// Who has one side of a match on that frame.
QString playerOf(const Game& match, const Timeline& side, Frame frame);
/// The key of a kind of mistake, in the player's words.
QString mistakeText(const QString& key);
} // namespace sf
