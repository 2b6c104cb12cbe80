#pragma once

#include "history/timeline.h"

#include <QJsonObject>

/// The figures that players expect of a game. None needs the coach.
namespace sf {
/// From this many pieces without an I, players call it a drought.
inline constexpr int shortestDrought = 13;

/// What one Classic game counted, or several. Rates are of the sums.
struct ClassicFigures {
    int lines = 0;
    int linePoints = 0; ///< As they would be scored on level 0.
    int tetrises = 0;
    int pieces = 0;
    int droughts = 0;
    int longestDrought = 0;
    int ready = 0; ///< Pieces that found the stack ready for a tetris.
    int iPieces = 0;
    int readyForI = 0;
    int digs = 0;
    int linesDug = 0;

    double tetrisRate() const { return 4.0 * tetrises / std::max(lines, 1); }

    double efficiency() const { return 1.0 * linePoints / std::max(lines, 1); }

    double shareReady() const { return 1.0 * ready / std::max(pieces, 1); }

    double shareOfIsReady() const { return 1.0 * readyForI / std::max(iPieces, 1); }

    double linesADig() const { return 1.0 * linesDug / std::max(digs, 1); }

    ClassicFigures& operator+=(const ClassicFigures& game);
};

ClassicFigures classicFiguresOf(const Timeline& timeline);
QJsonObject toJson(const ClassicFigures& figures);
/// Rounded, for printing.
double toPlaces(double value, int places);

QJsonObject raceFigures(const Timeline& timeline);
QJsonObject scoreFigures(const Timeline& timeline);

/// What one player did in a round, or in several. Rates are of the sums.
struct MatchFigures {
    FightFigures fight;
    FightFigures opener;  ///< Up to the first piece that clears nothing, once garbage has been dug.
    int arrived = 0;      ///< Rows of attack that came in.
    int arrivedClean = 0; ///< Those of them that came in attacks of four or more.
    int cancelled = 0;
    int tPieces = 0;
    int tSpins = 0; ///< That cleared, without mini singles.
    int iPieces = 0;
    int tetrises = 0;

    double dugPerPiece() const { return 1.0 * fight.garbageCleared / std::max(fight.pieces, 1); }

    double shareCancelled() const { return 1.0 * cancelled / std::max(arrived, 1); }

    double shareOfTsSpun() const { return 1.0 * tSpins / std::max(tPieces, 1); }

    double shareOfIsInTetrises() const { return 1.0 * tetrises / std::max(iPieces, 1); }

    MatchFigures& operator+=(const MatchFigures& round);
};

MatchFigures matchFiguresOf(const Timeline& timeline);
QJsonObject toJson(const MatchFigures& figures);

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
/// The level to which players count their pace: 19, 29 or 39.
int paceLevelFrom(int level);

/// The rows of garbage that came in after one frame, up to another.
int rowsArriving(const Timeline& timeline, Frame after, Frame until);
} // namespace sf
