#include "history_bar/score_curve.h"

#include "rules/classic/cartridge.h"
#include "theme/texts.h"

namespace sf {
ScoreCurve::ScoreCurve(std::span<const Verdict> verdicts, const GameState& last)
{
    double luck = 0;
    for (const Verdict& verdict : verdicts)
        if (verdict.horizon > 0)
            m_points.push_back(
                {verdict.frame, verdict.expected, luck += verdict.luck, verdict.horizon});
    if (empty())
        return;
    if (last.ended() && verdicts.back().number >= last.tally.locks)
        m_points.push_back({last.frame, static_cast<double>(last.score), luck, 0, true});
    m_lowest = m_highest = m_points.front().expected;
    for (const Sample& sample : m_points) {
        m_lowest = std::min({m_lowest, sample.expected, sample.expected - sample.luck});
        m_highest = std::max({m_highest, sample.expected, sample.expected - sample.luck});
    }
    m_highest = std::max(m_highest, m_lowest + 1);
}

QString ScoreCurve::textAt(Frame frame) const
{
    const auto later = std::ranges::upper_bound(m_points, frame, {}, &Sample::frame);
    if (later == m_points.begin())
        return {};
    const auto thousands = [](double points) {
        return formatCount(1000 * qRound64(points / 1000));
    };
    const Sample& sample = *std::prev(later);
    const QString luck = thousands(std::abs(sample.luck));
    const QString signedLuck = luck == thousands(0) ? luck : (sample.luck < 0 ? u'−' : u'+') + luck;
    if (sample.isFinal)
        return QObject::tr("Final score %1, luck %2")
            .arg(formatCount(qRound64(sample.expected)), signedLuck);
    // Rounding must not pass the score's cap.
    const QString expected = sample.expected == cartridge::scoreCap
                                 ? formatCount(cartridge::scoreCap)
                                 : thousands(sample.expected - 499);
    return sample.horizon > 0 ? QObject::tr("Expected %1 by line %2, luck %3")
                                    .arg(expected, formatCount(sample.horizon), signedLuck)
                              : QObject::tr("Expected %1, luck %2").arg(expected, signedLuck);
}

void ScoreCurve::paint(QPainter& painter, const QRectF& area, const Theme& theme,
                       const std::function<double(Frame)>& xOf) const
{
    const auto yOf = [&](double score) {
        return area.bottom() - area.height() * (score - m_lowest) / (m_highest - m_lowest);
    };
    QPolygonF asDealt;
    QPolygonF withoutLuck;
    for (const Sample& sample : m_points) {
        const double x = xOf(sample.frame);
        if (!asDealt.empty() && x - asDealt.last().x() < 1 && &sample != &m_points.back())
            continue;
        asDealt << QPointF(x, yOf(sample.expected));
        withoutLuck << QPointF(x, yOf(sample.expected - sample.luck));
    }
    painter.save();
    painter.setClipRect(area.adjusted(0, -1, 0, 1));
    painter.setPen(QPen(theme.muted, 1));
    painter.drawPolyline(withoutLuck);
    painter.setPen(QPen(theme.good, 1.5));
    painter.drawPolyline(asDealt);
    painter.restore();
}
} // namespace sf
