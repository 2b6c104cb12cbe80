#include "library/score_chart.h"

#include "theme/widgets.h"

#include <QDateTime>
#include <QPainter>

namespace sf {
namespace {
constexpr int gridLines = 4;

/// A round value at or above this one, whose quarters are round too.
double roundedUp(double value)
{
    const double unit = std::pow(10, std::floor(std::log10(std::max(value, 4.0) / gridLines))) / 2;
    return std::ceil(std::max(value, 4.0) / gridLines / unit) * unit * gridLines;
}

Dot middleAround(std::span<const Dot> dots, std::size_t index)
{
    const std::size_t reach = std::max<std::size_t>(3, dots.size() / 12);
    std::vector<double> values;
    const std::size_t first = index - std::min(index, reach);
    const std::size_t end = std::min(index + reach + 1, dots.size());
    qint64 times = 0;
    for (const Dot dot : dots.subspan(first, end - first)) {
        values.push_back(dot.value);
        times += dot.started;
    }
    return {times / std::ssize(values), medianOf(values)};
}
} // namespace

ScoreChart::ScoreChart(const Preferences& preferences) : m_preferences(preferences)
{
    described(this, tr("Results over time"), tr("Each dot is a game, and the line is your median"));
    setMinimumSize(270, 130);
}

void ScoreChart::setDots(std::vector<Dot> dots, Discipline discipline)
{
    m_dots = std::move(dots);
    m_discipline = discipline;
    update();
}

void ScoreChart::paintAxes(QPainter& painter, const QRectF& plot, double highest) const
{
    const Theme& theme = m_preferences.theme();
    for (int line = 0; line <= gridLines; line += plot.height() < 150 ? 2 : 1) {
        const double y = plot.bottom() - plot.height() * line / gridLines;
        painter.setPen(theme.faint);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, y - 8, plot.left() - 8, 16), Qt::AlignRight | Qt::AlignVCenter,
                         resultText(m_discipline, highest * line / gridLines));
    }
    const qint64 first = m_dots.front().started;
    const qint64 period = m_dots.back().started - first;
    const auto dateAt = [&](qint64 time) {
        constexpr qint64 day = 24LL * 60 * 60 * 1000;
        return QDateTime::fromMSecsSinceEpoch(time).toString(period < 2 * day ? "d MMM HH:mm"
                                                                              : "d MMM yyyy");
    };
    const QRectF below(plot.left(), plot.bottom() + 6, plot.width(), 16);
    painter.drawText(below, Qt::AlignRight, dateAt(first + period));
    if (period > 0)
        painter.drawText(below, Qt::AlignLeft, dateAt(first));
    if (period > 0 && plot.width() > 400)
        painter.drawText(below, Qt::AlignHCenter, dateAt(first + period / 2));
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.setFont(uiFont(11));
    painter.setPen(theme.muted);
    if (m_dots.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Finished games will show here."));
        return;
    }
    const double highest = roundedUp(std::ranges::max(m_dots, {}, &Dot::value).value);
    const QRectF plot = rect().adjusted(
        16 + painter.fontMetrics().horizontalAdvance(resultText(m_discipline, highest)), 12, -12,
        -26);
    paintAxes(painter, plot, highest);
    const auto period =
        static_cast<double>(std::max<qint64>(m_dots.back().started - m_dots.front().started, 1));
    const auto pointOf = [&](Dot dot) {
        return QPointF(plot.right() - plot.width() *
                                          static_cast<double>(m_dots.back().started - dot.started) /
                                          period,
                       plot.bottom() - plot.height() * dot.value / highest);
    };
    const bool isCrowded = m_dots.size() > 500;
    painter.setRenderHint(QPainter::Antialiasing, !isCrowded);
    painter.setPen(QPen(theme.accent, isCrowded ? 2 : 6, Qt::SolidLine,
                        isCrowded ? Qt::SquareCap : Qt::RoundCap));
    painter.setOpacity(0.6);
    for (const Dot dot : m_dots)
        painter.drawPoint(pointOf(dot));
    QPolygonF median;
    constexpr std::size_t corners = 30;
    for (std::size_t corner = 0; corner <= corners; ++corner) {
        const std::size_t index = corner * (m_dots.size() - 1) / corners;
        median << pointOf(middleAround(m_dots, index));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(1);
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawPolyline(median);
}
} // namespace sf
