#pragma once

#include "history/sighting.h"

#include <QString>

/// A Jstris replay holds every move of the piece, so no gravity or handling has to be run.
namespace sf::jstris {
struct Step {
    /// In the order of their codes.
    enum class Kind : std::uint8_t {
        Left,
        Right,
        SlideLeft,
        SlideRight,
        Anticlockwise,
        Clockwise,
        HalfTurn,
        Lock,
        SoftDrop,
        Fall,
        Hold,
        Garbage,
        SolidRow,
        RedBar,
        Repeat,
        Other
    };

    int milliseconds = 0;
    Kind kind = Kind::Left;
    int amount = 0; ///< Rows of garbage, or a repeat's direction.
    int hole = 0;
};

struct Replay {
    QString seed;
    int softDropRows = 1;
    bool isSprint = false;
    std::vector<Step> steps;
};

struct Outcome {
    std::vector<Sighting> sightings; ///< Without an end.
    seen::Counts counts;
    bool reachedTheTop = false;
    int locksOut = 0; ///< Pieces that locked wholly above the board, which ends a real game.
};

constexpr Frame frameAt(int milliseconds)
{
    return 1 + static_cast<Frame>((milliseconds * 60LL + 500) / 1000);
}

/// Throws `Error` past the limit on moves.
Outcome simulate(const Replay& replay);
} // namespace sf::jstris
