#include "transport/score_curve.h"

#include "theme/texts.h"

namespace sf {
ScoreCurve::ScoreCurve(std::span<const Verdict> verdicts)
{
    double luck = 0;
    for (const Verdict& verdict : verdicts)
        if (verdict.expected > 0)
            m_points.push_back({verdict.frame, verdict.expected, luck += verdict.luck});
    if (empty())
        return;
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
    return QObject::tr("Expected %1, luck %2")
        .arg(thousands(sample.expected),
             (sample.luck < 0 ? u'−' : u'+') + thousands(std::abs(sample.luck)));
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
