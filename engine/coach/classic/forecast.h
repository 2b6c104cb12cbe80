#pragma once

#include "coach/classic/outlook.h"
#include "coach/hand.h"

namespace sf {
/// The lines of a tournament game.
inline constexpr int longestCourse = 430;

/// A Classic game's rules and how far it has come: all that fixes the speeds that lie ahead.
struct Course {
    ClassicSetup setup;
    int level = 0;
    int lines = 0;
    bool doubled = false;
    bool levelIsFixed = false;

    static Course of(const GameState& state);
    void addLine();
    /// The line count up to which points are counted. A game with no end would be worth any amount.
    int horizon() const;
    int linesToHorizon() const;
};

/// Works out par and the stake, from what a hand yields at each of the speeds that are to come.
Outlook outlookOf(Course course, int tapInterval, int reaction, int linesAhead = longestCourse);

/// What the coach scores from here to the horizon, in the units of the stake. The stake comes from
/// the rough table that the network was trained with, and this from the coach's measured games.
float pointsToExpect(Course course, const Hand& hand, int tapInterval);
} // namespace sf
