#pragma once

#include "insights/habits.h"

/// Tells the habits that a player has from those that chance would explain.
namespace sf {
/// With fewer games nothing is said.
inline constexpr int fewestGames = 5;

struct Rate {
    int faults = 0;
    int chances = 0;

    double share() const { return 1.0 * faults / std::max(chances, 1); }

    Rate& operator+=(Rate other)
    {
        faults += other.faults;
        chances += other.chances;
        return *this;
    }
};

/// The moments of one game.
struct GameOccasions {
    qint64 game = 0;
    std::span<const Occasion> occasions;
};

/// A real position behind a finding.
struct Example {
    qint64 game = 0;
    Occasion occasion;
};

struct Weakness {
    const Habit* habit = nullptr;
    Rate here;
    Rate elsewhere;
    double cost = 0; ///< Of the faults beyond the rate elsewhere, in the unit of `Occasion::cost`.
    int gamesEnded = 0; ///< Whose end began with one of them.
    std::vector<Example>
        examples; ///< All of them: each game's costliest, the newest game's first, then the rest.
};

/// A fault that was rarer in the later half of the games than in the earlier.
struct Improvement {
    const Habit* habit = nullptr;
    Rate earlier;
    Rate later;
};

struct Diagnosis {
    std::vector<Weakness> weaknesses; ///< The costliest first. No fault is behind two of them.
    std::optional<Weakness> strength;
    std::optional<Improvement> improvement;
};

/// The games are oldest first.
Diagnosis diagnose(Discipline discipline, std::span<const GameOccasions> games);
Rate rateOf(const Habit& habit, std::span<const GameOccasions> games);
/// The chance of at least as many faults in `one`, if its true rate were `ratio` times the other's.
double chanceOfExcess(Rate one, Rate other, double ratio);
} // namespace sf
