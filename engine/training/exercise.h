#pragma once

#include "formats/position/position_text.h"
#include "training/attempt.h"
#include "training/schedule.h"

namespace sf {
struct Practice;

/// One position to practise.
struct Exercise {
    Scene scene;  ///< It has a puzzle.
    QString name; ///< In the library. Empty if no record is kept.
    /// For a moment of a game, the frame from which it is played again.
    std::optional<Frame> frame;
    Schedule schedule;
    bool solved = false;      ///< At some time.
    std::optional<Hand> hand; ///< For a mistake from the library, the hand that it was judged for.
    const Practice* practice = nullptr; ///< Null for a plain puzzle.
    std::vector<Scene> boards;          ///< If there are any, the tries take them in turn.
    qint64 game = 0;     ///< The library's game that `frame` is of; 0 for the open one.
    Frame lastFrame = 0; ///< Of that game.
    QString answerName;  ///< If its answer is one of several that are being learnt.

    // The habit that it trains, and the mode in which that was found.
    QString habit;
    QString mode;
};

struct PuzzleSet {
    QString title;
    std::vector<Exercise> exercises;
};
} // namespace sf
