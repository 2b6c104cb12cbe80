#pragma once

#include "insights/record.h"

/// A player's bests and usual figures. None needs the coach.
namespace sf {
struct Records {
    QJsonObject figures;
    QJsonObject bests;
    QList<QStringList> table; ///< With a heading row.
};

/// `games` are whole ones, oldest first.
Records recordsOf(Discipline discipline, std::span<const GameRecord> games);

/// What a game is plotted by: its score, its time, or for a round its attack a minute.
double resultOf(const GameRecord& game);
QString resultText(Discipline discipline, double result);
} // namespace sf
