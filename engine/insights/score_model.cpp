#include "insights/score_model.h"

#include "rules/classic/cartridge.h"

#include <ranges>

namespace sf {
ScoreModel::ScoreModel(std::span<const GameRecord> games)
{
    constexpr double decay = 0.95;
    // A speed that was seldom played leans on the overall rates, as if they had been seen for so
    // long.
    constexpr double borrowedLines = 20;

    struct Sums {
        double lines = 0;
        double points = 0;
        double topOuts = 0;
    };

    std::array<Sums, 3> sums;
    Sums all{.lines = 1};
    double weight = 1;
    for (const GameRecord& game : std::views::reverse(games)) {
        const bool toppedOut = game.isWhole() && game.study.ending != Ending::Kind::GivenUp &&
                               game.study.ending != Ending::Kind::Finished;
        for (int speed = 0; const Stint& stint : game.study.stints) {
            for (Sums* sum : {&sums[speed], &all}) {
                sum->lines += weight * stint.lines;
                sum->points += weight * stint.linePoints;
                sum->topOuts += toppedOut && stintOf(game.level) == speed ? weight : 0;
            }
            ++speed;
        }
        weight *= decay;
    }
    for (int speed = 0; const Sums& sum : sums) {
        const double lines = sum.lines + borrowedLines;
        m_speeds[speed++] = {
            (sum.points + borrowedLines * all.points / all.lines) / lines,
            std::min((sum.topOuts + borrowedLines * all.topOuts / all.lines) / lines, 1.0)};
    }
}

double ScoreModel::scoreFrom(int startLevel) const
{
    constexpr int mostLines = 330; // Where tournaments stop, or double the speed.
    double score = 0;
    double alive = 1;
    for (int lines = 1, level = startLevel; lines <= mostLines; ++lines) {
        const Speed& speed = m_speeds[stintOf(level)];
        alive *= 1 - speed.topOutsALine;
        score += alive * speed.pointsALine * (level + 1);
        level = cartridge::levelAt(lines, level);
    }
    return score;
}

ScoreModel ScoreModel::improved(double pointsALine, double topOutsLeft) const
{
    ScoreModel better = *this;
    for (Speed& speed : better.m_speeds)
        speed = {std::min(speed.pointsALine + pointsALine, cartridge::linePoints[4] / 4.0),
                 speed.topOutsALine * topOutsLeft};
    return better;
}
} // namespace sf
