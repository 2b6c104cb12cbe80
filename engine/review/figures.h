#pragma once

#include "history/timeline.h"

#include <QJsonObject>

/// The figures that players expect of a game. None needs the coach.
namespace sf {
/// From this many pieces without an I, players call it a drought.
inline constexpr int shortestDrought = 13;

QJsonObject classicFigures(const Timeline& timeline);
QJsonObject matchFigures(const Timeline& timeline);
QJsonObject raceFigures(const Timeline& timeline);
QJsonObject scoreFigures(const Timeline& timeline);

/// The points of the lines cleared so far, for one line on level 0. 300 at most.
class Efficiency {
public:
    void add(int cleared);

    int lines() const { return m_lines; }

    double value() const { return 1.0 * m_points / std::max(m_lines, 1); }

private:
    int m_lines = 0;
    int m_points = 0;
};

/// The score that a Classic game has on reaching a level, if it goes on as efficiently.
double paceOf(const GameState& state, double efficiency, int level);

/// The rows of garbage that came in after one frame, up to another.
int rowsArriving(const Timeline& timeline, Frame after, Frame until);
} // namespace sf
