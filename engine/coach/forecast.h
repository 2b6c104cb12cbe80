#pragma once

#include "coach/outlook.h"

namespace sf {
/// A Classic game's rules and how far it has come: all that fixes the speeds that lie ahead.
struct Course {
    ClassicSetup setup;
    int level = 0;
    int lines = 0;
    bool doubled = false;
    bool levelIsFixed = false;

    static Course of(const GameState& state);
    void addLine();
};

/// Works out par and the stake, from what a hand yields at each of the speeds that are to come.
Outlook outlookOf(Course course, int tapInterval, int reaction);
} // namespace sf
