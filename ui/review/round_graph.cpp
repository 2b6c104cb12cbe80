#include "review/round_graph.h"

#include "theme/chart_card.h"
#include "theme/widgets.h"

#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace sf {
RoundGraph::RoundGraph(const Preferences& preferences) : m_preferences(preferences)
{
    described(this, tr("Stacks and attacks"),
              tr("A line is the height of a stack, and a bar is an attack. Click to go there."));
    setCursor(Qt::PointingHandCursor);
}

void RoundGraph::setSides(const std::vector<Report::Side>& sides, Frame last)
{
    m_sides = sides;
    m_last = std::max(last, 1);
    setHidden(sides.empty());
    update();
}

void RoundGraph::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double topRow = 22;
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    QRect legend = paintChartCard(painter, rect(), theme, accessibleName());

    const auto xOf = [this](Frame frame) {
        return plot().left() + plot().width() * std::min(frame, m_last) / m_last;
    };
    const auto lengthOf = [this](double rows) {
        return plot().height() * std::min(rows / topRow, 1.0);
    };
    for (const Report::Side& side : std::views::reverse(m_sides)) {
        const bool isOwn = &side == m_sides.data();
        const QColor colour = isOwn ? theme.accent : theme.warning;
        for (const auto& [frame, rows] : side.attacks)
            painter.fillRect(QRectF(xOf(frame) - 1.5,
                                    isOwn ? plot().bottom() - lengthOf(rows) : plot().top(), 3,
                                    lengthOf(rows)),
                             mixed(theme.card, colour, 0.55));
        painter.setPen(QPen(colour, 1.6));
        for (std::size_t index = 1; index < side.heights.size(); ++index)
            painter.drawLine(QLineF(xOf(side.heights[index - 1].frame),
                                    plot().bottom() - lengthOf(side.heights[index - 1].value),
                                    xOf(side.heights[index].frame),
                                    plot().bottom() - lengthOf(side.heights[index].value)));
        QRect used;
        painter.drawText(legend, Qt::AlignRight, side.name.left(16), &used);
        legend.setRight(used.left() - 14);
    }
}

void RoundGraph::mousePressEvent(QMouseEvent* event)
{
    emit picked(qRound(m_last * (event->position().x() - plot().left()) / plot().width()));
}
} // namespace sf
