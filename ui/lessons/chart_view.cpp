#include "lessons/chart_view.h"

#include "theme/chart_card.h"
#include "theme/widgets.h"

#include <QMouseEvent>

#include <ranges>

namespace sf {
ChartView::ChartView(const Preferences& preferences) : m_preferences(preferences)
{
    setMinimumHeight(76);
    setCursor(Qt::PointingHandCursor);
}

void ChartView::setChart(const Chart& chart)
{
    m_chart = chart;
    described(this, chart.title, tr("Click to see the piece that was played there"));
    update();
}

QColor ChartView::colourOf(Chart::Ink ink) const
{
    const Theme& theme = m_preferences.theme();
    return std::array{theme.accent, theme.warning, theme.muted,
                      theme.danger}[static_cast<int>(ink)];
}

void ChartView::paintSeries(QPainter& painter, const Chart::Series& series) const
{
    const QColor colour = colourOf(series.ink);
    const QRectF area = plot();
    const bool hangs = series.look == Chart::Look::HangingBars;
    QPolygonF line;
    for (const QPointF place : m_chart.placesOf(series))
        line << QPointF(area.left() + area.width() * place.x(),
                        hangs ? area.top() + area.height() * place.y()
                              : area.bottom() - area.height() * place.y());
    if (line.empty())
        return;
    if (series.look == Chart::Look::Columns) {
        for (qsizetype index = 0; index < line.size(); ++index)
            painter.fillRect(QRectF(QPointF(xOf(series.samples[index].since) + 1, line[index].y()),
                                    QPointF(line[index].x(), area.bottom())),
                             series.ink == Chart::Ink::Own
                                 ? mixed(m_preferences.theme().card, colour, 0.5)
                                 : colour);
        return;
    }
    if (hangs || series.look == Chart::Look::Bars) {
        painter.setPen(
            QPen(mixed(m_preferences.theme().card, colour, 0.55), 3, Qt::SolidLine, Qt::FlatCap));
        for (const QPointF end : line)
            painter.drawLine(end, QPointF(end.x(), hangs ? area.top() : area.bottom()));
        return;
    }
    if (series.look == Chart::Look::Area) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 44));
        painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom())
                                            << QPointF(line.first().x(), area.bottom()));
    }
    // One long smoothed path is slow to draw.
    painter.setPen(QPen(colour, series.ink == Chart::Ink::Faint ? 1 : 1.7));
    for (qsizetype index = 1; index < line.size(); ++index)
        painter.drawLine(line[index - 1], line[index]);
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect legend = isBare() ? QRect() : paintChartCard(painter, rect(), theme, m_chart.title);
    const auto addToLegend = [&](const QString& text, const QColor& colour) {
        QRect used;
        painter.setPen(colour);
        painter.drawText(legend, Qt::AlignRight, text, &used);
        legend.setRight(text.isEmpty() ? legend.right() : used.left() - 14);
    };
    addToLegend(m_chart.note, theme.muted);
    for (const Chart::Band& band : m_chart.episodes)
        painter.fillRect(QRectF(QPointF(xOf(band.first) - 1, plot().top()),
                                QPointF(xOf(band.last) + 1, plot().bottom())),
                         mixed(theme.card, theme.danger, 0.25));
    for (const Chart::Series& series : std::views::reverse(m_chart.series)) {
        paintSeries(painter, series);
        addToLegend(series.name, colourOf(series.ink));
    }
    painter.setPen(theme.muted);
    for (const Chart::Band& divider : m_chart.dividers) {
        const double x = xOf(divider.first);
        painter.drawLine(QLineF(x, plot().top(), x, plot().bottom()));
        if (x + 80 < width())
            painter.drawText(QPointF(x + 5, plot().bottom() - 3), divider.label);
    }
    for (const Chart::Band& band : std::views::reverse(m_chart.episodes)) {
        const QRectF badge(xOf(band.first) - 8, plot().top() - 4, 16, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.danger);
        painter.drawEllipse(badge);
        painter.setPen(theme.onAccent);
        painter.drawText(badge, Qt::AlignCenter, band.label);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    for (const Chart::Band& band : m_chart.episodes)
        if (std::abs(xOf(band.first) - x) < 10)
            return emit picked(Frame(band.first));
    emit picked(m_chart.first +
                qRound((m_chart.last - m_chart.first) * (x - plot().left()) / plot().width()));
}
} // namespace sf
