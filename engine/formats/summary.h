#pragma once

#include "history/fight.h"
#include "history/game.h"

#include <QJsonObject>

namespace sf {
/// The mode of a round that was imported.
inline constexpr const char* importedMatchMode = "TETR.IO match";

enum class GameEnd : std::uint8_t { Unfinished, Over, Won };
inline constexpr std::array gameEndWords{"unfinished", "over", "won"};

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
    GameEnd end = GameEnd::Unfinished;
    bool practice = false;
    bool timed = false; ///< The shortest win is best, not the highest score.
    QString source;     ///< Where and by whom it was played, if that was elsewhere.
    std::optional<int>
        placements; ///< Pieces locked. Not known for games stored by the first release.

    bool observed = false; ///< As `isAsObserved`.

    // The library fills these in for games that an earlier release stored. Until then there is no
    // start level.
    std::optional<int> startLevel;
    QString seed; ///< In hex. Empty for a game from elsewhere.
    bool typedSeed = false;
    /// Given up at once for a restart, or only a try: at a puzzle, or from an imported game.
    bool aborted = false;
    std::optional<double> tetrisRate; ///< Per cent of the lines; none without a line.
    std::optional<qint64> transitionScore;
    std::optional<int> finesseFaults;
    bool doubtful = false; ///< It was imported, and does not replay as it was played.

    std::optional<FightFigures> fight; ///< For a round of a match.
    /// The same for all rounds of one match, from either side. Empty outside a match.
    QString match;
    int round = 0;

    bool finished() const { return end != GameEnd::Unfinished; }

    /// Whether it was played on from an imported game, whose points and lines it then began with.
    bool isTryFromImport() const { return aborted && !source.isEmpty(); }

    /// Whether it was played to its end without help.
    bool isResult() const { return !practice && (timed ? end == GameEnd::Won : finished()); }

    /// Whether it can stand in the high scores. A player who chose the seed may know the pieces.
    bool counts() const { return isResult() && !typedSeed; }

    /// Whether it ended with a winner. Quick Play has attacks, but nobody wins it.
    bool hasWinner() const { return fight && (source.isEmpty() || mode == importedMatchMode); }

    /// Whether it is a new personal best. Dropping pieces anywhere may clear a line or two by
    /// chance.
    bool isRecord(const std::optional<Summary>& best, int linesCleared) const
    {
        constexpr int linesOfARealTry = 5;
        return counts() && (timed || linesCleared >= linesOfARealTry) && (!best || beats(*best));
    }

    bool beats(const Summary& other) const
    {
        return timed ? seconds < other.seconds : score > other.score;
    }
};

/// Whether it was played elsewhere, and nothing has been played on from it here.
bool isAsObserved(const Game& game);
Summary summaryOf(const Game& game);
/// For a race that was imported, the time that its file gives.
double secondsOf(const Timeline& timeline);
/// As in a summary.
QString matchOf(const Game& game);
/// From 1.
int roundOf(const Timeline& timeline);
/// As in a summary.
QString sourceOf(const Game& game);
/// As it would be typed.
QString seedText(const Setup& setup);
/// The same for every copy of one line of play, whatever else its game holds.
QString digestOf(const Timeline& timeline);
QString modeOf(const Setup& setup);
/// Its mode, as the place where it was played calls it.
QString modeOf(const Game& game);
QJsonObject toJson(const Summary& summary);
} // namespace sf
