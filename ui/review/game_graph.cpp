#include "review/game_graph.h"

#include "theme/chart_card.h"
#include "theme/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace sf {
GameGraph::GameGraph(const Preferences& preferences) : m_preferences(preferences)
{
    described(this, tr("The course of the game"),
              tr("Click to see the piece that was played there"));
    setMinimumHeight(76);
    setCursor(Qt::PointingHandCursor);
}

void GameGraph::setReport(const Report& report, const Timeline& timeline, std::size_t moments)
{
    m_report = report;
    m_report.episodes.resize(std::min(moments, report.episodes.size()));
    m_first = timeline.first();
    m_last = std::max(timeline.last(), m_first + 1);
    update();
}

double GameGraph::xOf(Frame frame) const
{
    return plot().left() + plot().width() * (frame - m_first) / (m_last - m_first);
}

QPointF GameGraph::placeOf(const Report::Sample& sample) const
{
    return {xOf(sample.frame), plot().bottom() - plot().height() *
                                                     (sample.value - m_report.graphLow) /
                                                     (m_report.graphHigh - m_report.graphLow)};
}

void GameGraph::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    const QRect inside = paintChartCard(painter, rect(), theme, m_report.graphTitle);
    if (m_report.graph.empty())
        return;

    QPolygonF line;
    for (const Report::Sample& sample : m_report.graph)
        if (const QPointF place = placeOf(sample);
            line.empty() || QLineF(line.last(), place).length() >= 1)
            line << place;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.card, theme.accent, 0.16));
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), plot().bottom() + 4)
                                        << QPointF(line.first().x(), plot().bottom() + 4));
    painter.setPen(theme.muted);
    painter.setFont(uiFont(11));
    painter.drawText(inside, Qt::AlignRight, m_report.graphRange);
    for (const PartFigures& part : m_report.parts)
        if (const double x = xOf(part.start); part.start > 0) {
            painter.drawLine(QLineF(x, plot().top() - 6, x, plot().bottom() + 4));
            const auto here = std::ranges::lower_bound(line, x, {}, &QPointF::x);
            const bool isLineLow = here != line.end() && here->y() > plot().center().y();
            if (x + 80 < width())
                painter.drawText(QPointF(x + 5, isLineLow ? plot().top() + 4 : plot().bottom()),
                                 part.name);
        }
    painter.setPen(QPen(theme.accent, 1.8));
    for (qsizetype index = 1; index < line.size(); ++index)
        painter.drawLine(line[index - 1], line[index]);

    painter.setFont(uiFont(11, QFont::Bold));
    for (auto rank = std::ssize(m_report.episodes); rank > 0; --rank) {
        const QPointF centre = placeOf(*std::ranges::find(
            m_report.graph, m_report.episodes[rank - 1].frame, &Report::Sample::frame));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.danger);
        painter.drawEllipse(centre, 9, 9);
        painter.setPen(theme.onAccent);
        painter.drawText(QRectF(centre - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter,
                         QString::number(rank));
    }
}

void GameGraph::mousePressEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    for (const Verdict& moment : m_report.episodes)
        if (std::abs(xOf(moment.frame) - x) < 10)
            return emit picked(Frame(moment.frame));
    emit picked(m_first + qRound((m_last - m_first) * (x - plot().left()) / plot().width()));
}
} // namespace sf
