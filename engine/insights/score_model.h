#pragma once

#include "insights/record.h"

namespace sf {
/// What a Classic player usually scores, from their own points a line and top-outs a line at each
/// speed.
class ScoreModel {
public:
    /// Oldest first. The older count for less.
    explicit ScoreModel(std::span<const GameRecord> games);

    double scoreFrom(int startLevel) const;
    /// With more points for each line, as on level 0, and only a share of the top-outs.
    ScoreModel improved(double pointsALine, double topOutsLeft) const;

private:
    struct Speed {
        double pointsALine = 0;
        double topOutsALine = 0;
    };

    std::array<Speed, 3> m_speeds;
};
} // namespace sf
