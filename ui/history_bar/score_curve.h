#pragma once

#include "coach/review/review.h"
#include "theme/theme.h"

#include <QPainter>

namespace sf {
/// The final score that the coach expected at each piece of a reviewed game, with and without the
/// luck of the deal.
class ScoreCurve {
public:
    ScoreCurve() = default;
    /// If the verdicts reach to the end of a game, the curve ends on its real score.
    ScoreCurve(std::span<const Verdict> verdicts, const GameState& last);

    bool empty() const { return m_points.empty(); }

    /// Such as "Expected 812,000 by line 330, luck +34,000".
    QString textAt(Frame frame) const;
    void paint(QPainter& painter, const QRectF& area, const Theme& theme,
               const std::function<double(Frame)>& xOf) const;

private:
    struct Sample {
        Frame frame;
        double expected;
        double luck; ///< So far.
        int horizon;
        bool isFinal = false;
    };

    std::vector<Sample> m_points;
    double m_lowest = 0;
    double m_highest = 1;
};
} // namespace sf
