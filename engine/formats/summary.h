#pragma once

#include "history/game.h"

#include <QJsonObject>

namespace sf {
/// How a game's current branch stands at its last frame.
struct Summary {
    QString rules;
    QString mode; ///< Games of one mode compete for the same high scores.
    Frame firstFrame = 0;
    Frame lastFrame = 0;
    double seconds = 0;
    int pieces = 0;
    qint64 score = 0;
    int lines = 0;
    int level = 0;
    QString end; ///< `over`, `won` or `unfinished`.
    bool practice = false;
    bool timed = false; ///< The shortest win is best, not the highest score.
    QString source;     ///< Where and by whom it was played, if that was elsewhere.
    std::optional<int>
        placements; ///< Pieces locked. Not known for games stored by the first release.

    bool finished() const { return end != "unfinished"; }

    /// Whether it can stand in the high scores.
    bool counts() const { return !practice && (timed ? end == "won" : finished()); }

    bool beats(const Summary& other) const
    {
        return timed ? seconds < other.seconds : score > other.score;
    }
};

/// Whether it was played elsewhere, and nothing has been played on from it here.
bool isAsObserved(const Game& game);
Summary summaryOf(const Game& game);
QString modeOf(const Setup& setup);
/// Its mode, as the place where it was played calls it.
QString modeOf(const Game& game);
QJsonObject toJson(const Summary& summary);
} // namespace sf
