#include "review/ranks.h"

#include <cmath>

namespace sf {
namespace {
constexpr std::array ranks{
    Rank{"X+", 167.8, 3.23, 332.9, 0.86, 0.172}, Rank{"X", 129.8, 2.81, 263.5, 0.77, 0.172},
    Rank{"U", 108.0, 2.52, 222.5, 0.73, 0.175},  Rank{"SS", 78.8, 2.04, 163.2, 0.64, 0.155},
    Rank{"S+", 57.2, 1.74, 121.1, 0.55, 0.145},  Rank{"S", 46.8, 1.64, 99.2, 0.48, 0.133},
    Rank{"A+", 33.9, 1.36, 71.9, 0.42, 0.112},   Rank{"A", 26.5, 1.22, 58.9, 0.35, 0.111},
    Rank{"B+", 20.4, 1.08, 44.4, 0.31, 0.093},   Rank{"B", 18.8, 1.01, 40.4, 0.30, 0.087},
    Rank{"C", 12.6, 0.86, 26.3, 0.25, 0.064}};

/// By their ratio, so that figures of any size can be added up.
double gapBetween(double one, double other)
{
    return std::pow(std::log(std::max(one, 1e-3) / other), 2);
}
} // namespace

const Rank& rankNearest(double Rank::*figure, double value)
{
    return *std::ranges::min_element(
        ranks, {}, [&](const Rank& rank) { return gapBetween(value, rank.*figure); });
}

const Rank& rankPlayingLike(const FightFigures& figures)
{
    return *std::ranges::min_element(ranks, {}, [&](const Rank& rank) {
        return gapBetween(figures.attackPerMinute(), rank.apm) +
               gapBetween(figures.piecesPerSecond(), rank.pps) +
               gapBetween(figures.versusScore(), rank.vs);
    });
}

const char* rankOfSprint(double seconds)
{
    static constexpr std::array<std::pair<const char*, double>, 18> times{{{"X+", 19.0},
                                                                           {"X", 23.6},
                                                                           {"U", 30.3},
                                                                           {"SS", 38.7},
                                                                           {"S+", 46.0},
                                                                           {"S", 51.4},
                                                                           {"S-", 60.0},
                                                                           {"A+", 64.0},
                                                                           {"A", 71.3},
                                                                           {"A-", 81.1},
                                                                           {"B+", 89.1},
                                                                           {"B", 93.3},
                                                                           {"B-", 104.4},
                                                                           {"C+", 111.2},
                                                                           {"C", 119.4},
                                                                           {"C-", 138.9},
                                                                           {"D+", 140.8},
                                                                           {"D", 160.8}}};
    return std::ranges::min_element(
               times, {}, [&](const auto& rank) { return gapBetween(seconds, rank.second); })
        ->first;
}

void matchCoachTo(const FightFigures& figures, ModernSetup& setup)
{
    // Attack a piece in league rounds, by skill, from `./run bench match`.
    constexpr std::array attacks{0.17, 0.43, 0.83, 0.95};
    const auto nearest = std::ranges::min_element(
        attacks, {}, [&](double attack) { return gapBetween(figures.attackPerPiece(), attack); });
    // Where no skill attacks quite like the player, the pace makes up half of the difference.
    const double pace = figures.piecesPerSecond() *
                        std::sqrt(std::clamp(figures.attackPerPiece() / *nearest, 0.6, 1.4));
    setup.coachSkill = static_cast<CoachSkill>(nearest - attacks.begin());
    setup.coachSpeed = static_cast<std::uint8_t>(6 * std::clamp(std::lround(10 * pace), 4L, 40L));
}
} // namespace sf
