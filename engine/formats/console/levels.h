#pragma once

#include "history/sighting.h"

namespace sf::console {
/// What tells the level where a stretch of play comes into sight. From level 30 on, the plain
/// cartridge's counter shows other numbers: 00, 0A, 14, 1E and so on.
struct LevelEvidence {
    struct Clear {
        int linesAfter = 0;
        int rows = 0;
        std::int64_t points = 0; ///< What the screen's score gained.
    };

    int shown = 0;
    int lines = 0;
    std::optional<seen::Counts> beforeGap;
    std::vector<Clear> clears; ///< The first few of the stretch.
};

struct LevelReading {
    int level = 0;
    bool isSure = true;
};

LevelReading levelFrom(const LevelEvidence& evidence);
/// The level that an A-type game has reached by a later line count.
int levelAfter(const seen::Counts& earlier, int lines);
} // namespace sf::console
